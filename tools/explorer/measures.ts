// What play steers by: the numbers in the machines' contexts, and which of them the guards read.
import type { AnyStateMachine } from 'xstate';
import type { Chart } from './coverage.ts';
import type { Grid } from './grids.ts';
import { branchesBefore } from './reach.ts';
import type { Running } from './walk.ts';

const DEEPEST = 3;
const MOST_FIELDS = 32;
const MOST_ITEMS = 256;
const LONGEST_WORD = 12;
/** With fewer columns, it is more likely a list of points. */
const NARROWEST_GRID = 3;

export type Note = (name: string, value: number | string | Grid) => void;

const isList = (value: unknown): value is ArrayLike<unknown> =>
  Array.isArray(value) || ArrayBuffer.isView(value);

const isGrid = (list: unknown): list is Grid =>
  Array.isArray(list) && list.every((row) => isList(row) && row.length >= NARROWEST_GRID);

function measureList(list: ArrayLike<unknown>, name: string, note: Note): void {
  note(`${name}.length`, list.length);
  if (list.length > MOST_ITEMS) return;
  // Bricks that are left, cells that are filled: a list of rows is counted through.
  let filled = 0;
  const count = (item: unknown, depth: number): void => {
    if (typeof item !== 'object' || !item) filled += item ? 1 : 0;
    else if (depth && !('send' in item))
      for (const part of Object.values(item)) count(part, depth - 1);
  };
  for (let at = 0; at < list.length; at++) count(list[at], 1);
  note(`${name}.filled`, filled);
  if (list.length && isGrid(list)) note(name, list);
}

function measure(value: unknown, name: string, depth: number, note: Note, met: Set<object>): void {
  if (typeof value === 'number') {
    if (Number.isFinite(value)) note(name, value);
  } else if (typeof value === 'boolean') note(name, String(value));
  else if (typeof value === 'string') {
    note(`${name}.length`, value.length);
    if (value.length <= LONGEST_WORD) note(name, value);
  }
  if (typeof value !== 'object' || !value || 'send' in value || met.has(value)) return;
  met.add(value);
  if (isList(value)) {
    measureList(value, name, note);
    // The head of a snake, or the nearest of the enemies.
    if (typeof value[0] === 'object' && depth < DEEPEST)
      measure(value[0], `${name}.0`, depth + 1, note, met);
  } else if (value instanceof Set || value instanceof Map) note(`${name}.size`, value.size);
  else if (depth < DEEPEST) {
    for (const [key, part] of Object.entries(value).slice(0, MOST_FIELDS))
      measure(part, `${name}.${key}`, depth + 1, note, met);
  }
}

/** Names are such as `3.ball.x`, where 3 is the chart's key. */
export function measureActor({ chart, snapshot }: Running, note: Note): void {
  measure(snapshot.context, `${chart.key}`, 0, note, new Set());
  note(`${chart.key}.children`, Object.keys(snapshot.children as object).length);
}

function sourceOfGuard(guard: unknown, machine: AnyStateMachine): string {
  const named = (name: string): string =>
    sourceOfGuard(machine.implementations.guards[name], machine);
  if (typeof guard === 'string') return named(guard);
  const { guards, type, params } = Object(guard) as {
    guards?: unknown[];
    type?: string;
    params?: unknown;
  };
  if (guards) return guards.map((each) => sourceOfGuard(each, machine)).join('\n');
  if (typeof guard === 'function') return String(guard);
  return type
    ? `${named(type)}\n${sourceOfGuard(typeof params === 'function' && params, machine)}`
    : '';
}

/** The words in the guards that stand between the search and what it has not taken. */
function wordsInTheWay({ wanted, machine }: Chart): Set<string> {
  const sources = wanted
    .flatMap((transition) => [transition, ...branchesBefore(transition)])
    .map(({ guard }) => sourceOfGuard(guard, machine));
  return new Set(sources.join('\n').match(/[\w$]+/g));
}

/** Tells by its name whether such a guard reads a number. */
export function isGuardedIn(charts: Iterable<Chart>): (name: string) => boolean {
  const words = new Map([...charts].map((chart) => [`${chart.key}`, wordsInTheWay(chart)]));
  return (name) => {
    const [key, ...fields] = name.split('.');
    return fields.some((field) => words.get(key)?.has(field));
  };
}
