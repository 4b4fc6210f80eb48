// Makes whole values for a slot.
import type { Form } from '../../../tools/compiler/types/shape.ts';
import { pick } from '../../../tools/explorer/pick.ts';
import type { Random } from '../../../tools/explorer/subject.ts';
import type { Slot } from './slot.ts';

/** With no more combinations than this, all are tried. Otherwise one field changes at a time. */
const MOST_COMBINATIONS = 32;
const MOST_VARIANTS = 96;
const LONGEST_LIST = 4;

function rowsOf(columns: unknown[][]): unknown[][] {
  if (columns.reduce((count, { length }) => count * length, 1) <= MOST_COMBINATIONS) {
    return columns.reduce<unknown[][]>(
      (rows, column) => column.flatMap((value) => rows.map((row) => [...row, value])),
      [[]],
    );
  }
  const usual = columns.map(([first]) => first);
  const changed = columns.flatMap((column, at) =>
    column.slice(1).map((value, nth) => ({ nth, row: usual.with(at, value) })),
  );
  return [usual, ...changed.sort((a, b) => a.nth - b.nth).map(({ row }) => row)];
}

const objectOf = (keys: string[], values: unknown[]): object =>
  Object.fromEntries(
    keys.flatMap((key, at) => (values[at] === undefined ? [] : [[key, values[at]]])),
  );

/** JSON would turn a gap in a list into null. */
const itemsOf = (slot: Slot): unknown[] => variantsOf(slot).filter((it) => it !== undefined);

function compoundsOf(form: Form<Slot>): unknown[] {
  if (form.kind === 'object') {
    const rows = rowsOf(Object.values(form.fields).map(variantsOf));
    return rows.map((row) => objectOf(Object.keys(form.fields), row));
  }
  if (form.kind !== 'list') return [];
  const heads = rowsOf(form.items.map(itemsOf));
  const items = form.rest ? itemsOf(form.rest) : [];
  if (!items.length) return heads;
  const several = [0, 1, 2].map((at) => items[at % items.length]);
  const tails = [items.slice(0, 1), [], several, ...items.slice(1).map((item) => [item])];
  return rowsOf([heads, tails]).map((row) => (row as unknown[][]).flat());
}

/** The values worth trying, the usual one first. `undefined` is for leaving it out. */
export function variantsOf(slot: Slot): unknown[] {
  const all = [...slot.forms.flatMap(compoundsOf), ...slot.primitives];
  if (slot.isOptional || !all.length) all.push(undefined);
  return all.slice(0, MOST_VARIANTS);
}

/** `timely` gives the values that are worth trying at this moment only. */
export function randomValue(
  slot: Slot,
  random: Random,
  timely: (slot: Slot) => unknown[],
): unknown {
  const inner = (part: Slot): unknown => randomValue(part, random, timely);
  const compounds = slot.forms.filter(({ kind }) => kind === 'object' || kind === 'list');
  const now = timely(slot);
  if (now.length && random() < 0.5) return pick(now, random);
  const others = [...slot.primitives, ...(slot.isOptional ? [undefined] : [])];
  const at = Math.floor(random() * (compounds.length + others.length));
  const form = compounds.at(at);
  if (form?.kind === 'object')
    return objectOf(Object.keys(form.fields), Object.values(form.fields).map(inner));
  if (form?.kind !== 'list') return others[at - compounds.length];
  const { items, rest } = form;
  const length = rest ? Math.floor(random() * (LONGEST_LIST + 1)) : 0;
  const tail = Array.from({ length }, () => inner(rest!));
  return [...items.map(inner), ...tail].filter((item) => item !== undefined);
}
