// When regions take transitions in one microstep, XState runs all their guards, then all exits, all
// actions and all entries. This works out which parts of a transition have to wait for another's.
import { transitionsOf } from '../../chart/model.ts';
import type { Node, Transition } from '../read/model.ts';
import { historiesOf, numberOf } from '../read/nodes.ts';
import {
  areRivals,
  decidingHistory,
  hasEventless,
  moveOf,
  stayFlag,
  type Move,
} from '../read/tree-moves.ts';
import type { Chart } from './chart.ts';

/** The order of a microstep. A transition that may conflict waits to be chosen. */
const PHASES = ['pick', 'chosen', 'exit', 'act', 'enter'] as const;
export type Phase = (typeof PHASES)[number];

/** A run of one transition's phases that no rival comes between. */
export type Stage = Phase[];

export interface Plan {
  /** The first starts with "pick" or "chosen". */
  stages: Stage[];
  rivals: Move[];
  /** The chart has to look afterwards whether the microstep changed its states. */
  compares: boolean;
}

const hasExit = (node: Node): boolean =>
  node.type === 'final' ||
  !!stayFlag(node) ||
  [node.exit, node.invoke, historiesOf(node)].some(({ length }) => length);

const hasEntry = (node: Node): boolean =>
  ['final', 'history'].includes(node.type) ||
  hasEventless(node) ||
  [node.entry, node.invoke, node.initial.actions].some(({ length }) => length);

/** The phases in which it may do more than set its regions' variables. */
function phasesOf({ transition: { source, actions }, exited, entries }: Move): Phase[] {
  const phases: Phase[] = [];
  if (exited.some((node) => hasExit(node) || (node !== source && hasEventless(node))))
    phases.push('exit');
  if (actions.length) phases.push('act');
  if (
    entries.some(({ node }) => hasEntry(node)) ||
    (exited.includes(source) && hasEventless(source))
  )
    phases.push('enter');
  return phases;
}

const overlap = (a: Move, b: Move): boolean =>
  a.exited.length > 0 && b.exited.some((node) => a.exited.includes(node));

export class TreeOrder {
  readonly #rivals = new Map<Move, Move[]>();
  readonly #plans = new Map<Transition, Plan>();

  constructor(readonly chart: Chart) {
    const transitions = chart.nodes.flatMap(transitionsOf) as Transition[];
    const moves = transitions.map((transition) => moveOf(transition));
    for (const move of moves) {
      const rivals = moves.filter((other) => areRivals(move.transition, other.transition));
      this.#rivals.set(move, rivals);
    }
    for (const move of moves) this.#plans.set(move.transition, this.#plan(move));
  }

  planOf(transition: Transition): Plan {
    return this.#plans.get(transition)!;
  }

  /** Exits go from the last region to the first. Eventless actions have no fixed order. */
  rankOf({ source, eventType }: Transition, phase: Phase): number {
    const size = this.chart.nodes.length + 1;
    const place = phase === 'act' && !eventType ? 0 : numberOf(source);
    return PHASES.indexOf(phase) * size + (phase === 'exit' ? size - 1 - place : place);
  }

  #compares(move: Move): boolean {
    if (!this.chart.counts) return false;
    // The record may keep it inside its source, where it leaves less than `move` says.
    if (decidingHistory(move.transition)) return true;
    if (move.moves === 'yes') return false;
    // A leaf that is entered again becomes the newest, but only if something else has moved.
    const mayAge =
      move.exited.length + move.entries.length > 0 && hasEventless(move.transition.source);
    return (
      move.moves === 'maybe' ||
      (mayAge && this.#rivals.get(move)!.some(({ entries }) => entries.length))
    );
  }

  #plan(move: Move): Plan {
    const { transition } = move;
    const rivals = this.#rivals.get(move)!;
    const looksAtPick = (rival: Move): boolean =>
      !!rival.transition.guard ||
      !!decidingHistory(rival.transition) ||
      this.#compares(rival) ||
      move.exited.includes(rival.transition.source);
    const taken = rivals.flatMap((rival) =>
      [...(looksAtPick(rival) ? ['pick' as const] : []), ...phasesOf(rival)].map((phase) =>
        this.rankOf(rival.transition, phase),
      ),
    );
    const isContested = rivals.some((rival) => !transition.eventType || overlap(move, rival));
    const stages: Stage[] = [[isContested ? 'chosen' : 'pick']];
    const add = (phase: Phase, until: number): void => {
      const from = this.rankOf(transition, stages.at(-1)!.at(-1)!);
      if (taken.some((rank) => rank >= from && rank <= until)) stages.push([]);
      stages.at(-1)!.push(phase);
    };
    const phases = phasesOf(move);
    for (const phase of phases) add(phase, this.rankOf(transition, phase));
    // Only a guard could see the variables set early.
    if (transition.target && !phases.includes('enter')) add('enter', this.chart.nodes.length);
    return { stages, rivals, compares: this.#compares(move) };
  }
}

export const doesAnything = (move: Move): boolean => phasesOf(move).length > 0;
