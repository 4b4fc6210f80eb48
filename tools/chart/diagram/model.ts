// A machine as boxes and arrows with their text, before anything has a place.
import type { AnyStateNode, AnyTransitionDefinition } from 'xstate';
import { wrap, type Line, type Word } from './text.ts';
import { lineage, transitionId, transitionsOf } from '../model.ts';
import { behaviourOf, effectWords, eventOf, eventWords, noteWords } from './wording.ts';

/** The longest lines, in characters. */
export interface Columns {
  state: number;
  label: number;
}

export interface Phrase {
  lines: Line[];
  /** The transitions that it stands for, if any, and their events. */
  ids: string[];
  events: string[];
}

export interface State {
  id: string;
  kind: AnyStateNode['type'];
  title: Line;
  description?: string;
  rows: Phrase[];
  children: State[];
  initial?: string;
}

export interface Arrow extends Phrase {
  source: string;
  target: string;
  /** The target as the source would name it: `sibling`, `.child` or `#id`. */
  targetName: string;
}

const LONGEST_NOTE = 90;
const ROOT_COLUMNS = 90;

/** Transitions that differ only in their event are drawn as one. */
function merged(node: AnyStateNode): AnyTransitionDefinition[][] {
  const groups = new Map<string, AnyTransitionDefinition[]>();
  for (const one of transitionsOf(node)) {
    const key = JSON.stringify([one.target?.map(({ id }) => id), one.reenter, effectWords(one)]);
    groups.set(key, [...(groups.get(key) ?? []), one]);
  }
  return [...groups.values()];
}

/** A transition that leads nowhere else is a line in its state, which saves a loop's room. */
const staysPut = ({ source, target = [] }: AnyTransitionDefinition): boolean =>
  target.every((node) => node === source);

function phraseOf(group: AnyTransitionDefinition[], columns: number): Phrase {
  const [first] = group;
  const words = [...eventWords(group), ...effectWords(first)];
  if (staysPut(first) && first.target?.length) {
    words.push({ text: first.reenter ? '↻ re-enter' : '↻ restart inside', role: 'keyword' });
  }
  return {
    lines: wrap(words, columns),
    ids: group.map(transitionId),
    events: group.map(eventOf).filter(Boolean),
  };
}

function titleOf(node: AnyStateNode): Line {
  const name: Word = { text: node.key, role: 'name' };
  if (node.type === 'parallel') return [name, { text: '(parallel)', role: 'keyword' }];
  if (node.type !== 'history') return [name];
  return [{ text: node.history === 'deep' ? '(H*)' : '(H)', role: 'keyword' }, name];
}

export function stateOf(node: AnyStateNode, columns: Columns): State {
  const children = Object.values(node.states).map((child) => stateOf(child, columns));
  const nestedColumns = children.length ? columns.state * 1.5 : columns.state;
  const width = node.parent ? nestedColumns : ROOT_COLUMNS;
  const notes = node.description ? [noteWords(node.description, LONGEST_NOTE)] : [];
  const plain = (words: Word[]): Phrase => ({ lines: wrap(words, width), ids: [], events: [] });
  return {
    id: node.id,
    kind: node.type,
    title: titleOf(node),
    description: node.description,
    rows: [
      ...[...notes, ...behaviourOf(node)].map(plain),
      ...merged(node)
        .filter(([first]) => staysPut(first))
        .map((group) => phraseOf(group, width)),
    ],
    children,
    initial: node.type === 'compound' ? node.initial.target[0]?.id : undefined,
  };
}

export const flatten = (state: State): State[] => [state, ...state.children.flatMap(flatten)];

function nameFrom(source: AnyStateNode, target: AnyStateNode): string {
  if (target.parent === source.parent) return target.key;
  const isInside = lineage(target).includes(source);
  return isInside ? `.${target.path.slice(source.path.length).join('.')}` : `#${target.id}`;
}

/** A state's own arrows. A transition with several targets has an arrow to each. */
export const arrowsOf = (node: AnyStateNode, columns: Columns): Arrow[] =>
  merged(node)
    .filter(([first]) => !staysPut(first))
    .flatMap((group) =>
      (group[0].target ?? [])
        .filter((target) => target !== node)
        .map((target) => ({
          ...phraseOf(group, columns.label),
          source: node.id,
          target: target.id,
          targetName: nameFrom(node, target),
        })),
    );

/** For arrows that are not drawn: each becomes a line in its state, such as `reset → idle`. */
export function writeInStates(root: State, arrows: Arrow[], columns: Columns): void {
  const byId = new Map(flatten(root).map((state) => [state.id, state]));
  for (const { source, targetName, lines, ids, events } of arrows) {
    const words: Word[] = [...lines.flat(), { text: `→ ${targetName}`, role: 'name' }];
    byId.get(source)!.rows.push({ lines: wrap(words, columns.state), ids, events });
  }
}
