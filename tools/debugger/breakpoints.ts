// Where a run pauses. A transition's id is only its number in its state, so after an edit each
// breakpoint is looked for again in the new chart.
import type { AnyStateMachine, AnyStateNode, AnyTransitionDefinition } from 'xstate';
import { effectWords, eventName } from '../chart/diagram/wording.ts';
import { statesOf, transitionId, transitionsOf } from '../chart/model.ts';
import { UserError } from '../errors/user-error.ts';
import type { Charts } from './charts.ts';
import { stateAfterEdit, transitionAfterEdit } from './edits.ts';
import type { Breakpoint, Explanation } from './protocol.ts';

type Part = AnyStateNode | AnyTransitionDefinition;

interface Mark {
  breakpoint: Breakpoint;
  /** One state, or the transitions of one arrow. */
  parts: Part[];
}

const MOST = 200;

const isState = (part: Part): part is AnyStateNode => !('source' in part);
const idOf = (part: Part): string => (isState(part) ? part.id : transitionId(part));

const partsOf = ({ root }: AnyStateMachine): Part[] =>
  statesOf(root).flatMap((node) => [...(node.parent ? [node] : []), ...transitionsOf(node)]);

function triggerOf(transition: AnyTransitionDefinition): string {
  const guard = effectWords(transition).filter(({ role }) => role === 'guard');
  return [eventName(transition), ...guard.map(({ text }) => text)].join(' ');
}

function labelOf(parts: Part[]): string {
  const [first] = parts;
  if (isState(first)) return first.path.join('.');
  const triggers = (parts as AnyTransitionDefinition[]).map(triggerOf).join(', ');
  return first.source.parent ? `${first.source.path.join('.')}: ${triggers}` : `on ${triggers}`;
}

const markOn = (machine: string, parts: Part[]): Mark => ({
  breakpoint: { machine, ids: parts.map(idOf), label: labelOf(parts) },
  parts,
});

function machineNamed(charts: Charts, name: string): AnyStateMachine | undefined {
  const view = charts.views.find((one) => one.name === name);
  return view && charts.machineFor(view.key);
}

/** Every breakpoint that can be set, in the order of the charts. */
export const possibleBreakpoints = (charts: Charts): Breakpoint[] =>
  charts.views.flatMap(({ name, key }) =>
    partsOf(charts.machineFor(key)!).map((part) => markOn(name, [part]).breakpoint),
  );

export class Breakpoints {
  /** The same array for as long as nothing changes. */
  all: Breakpoint[] = [];
  #marks: Mark[] = [];
  #charts: Charts | undefined;
  #views: unknown;

  /** `onLost` hears of those that an edit has left with no place. */
  constructor(private readonly onLost: (lost: Breakpoint[]) => void) {}

  set({ machine, ids }: Omit<Breakpoint, 'label'>, on: boolean): void {
    const others = this.#marks.flatMap((mark) => {
      if (mark.breakpoint.machine !== machine) return mark;
      const left = mark.parts.filter((part) => !ids.includes(idOf(part)));
      return left.length ? markOn(machine, left) : [];
    });
    if (!on) return this.#keep(others);
    if (others.length === MOST)
      throw new UserError(`There are ${MOST} breakpoints already. Remove one first.`);
    const chart = this.#charts && machineNamed(this.#charts, machine);
    const found = (chart ? partsOf(chart) : []).filter((part) => ids.includes(idOf(part)));
    if (!found.length) throw new UserError('The chart no longer has that state or transition.');
    const states = found.filter(isState);
    this.#keep([...others, markOn(machine, states.length ? [states[0]] : found)]);
  }

  hitBy({ machine, taken, entered, forbidden }: Explanation): Breakpoint | undefined {
    // A machine that is made as the program runs has a chart only from then on.
    if (this.#charts && this.#charts.views !== this.#views) this.moveTo(this.#charts);
    const isMet = (id: string): boolean =>
      taken.includes(id) || entered.includes(id) || forbidden.includes(id);
    return this.all.find((one) => one.machine === machine && one.ids.some(isMet));
  }

  /** `isSameRun` means that these charts have had the inputs of the last, so a missing one is gone. */
  moveTo(charts: Charts, isSameRun = false): void {
    const before = this.#charts;
    [this.#charts, this.#views] = [charts, charts.views];
    const lost: Breakpoint[] = [];
    const moved = this.#marks.flatMap((mark) => {
      const { machine: was } = mark.breakpoint;
      // The root is the root under any name.
      const name = was === before?.views[0]?.name ? charts.views[0].name : was;
      const machine = machineNamed(charts, name);
      if (!machine && !(isSameRun && before && machineNamed(before, was))) return mark;
      const parts = mark.parts.flatMap<Part>(
        (part) =>
          (machine &&
            (isState(part) ? stateAfterEdit(part, machine) : transitionAfterEdit(part, machine))) ??
          [],
      );
      if (parts.length) return markOn(name, parts);
      lost.push(mark.breakpoint);
      return [];
    });
    this.#keep(moved);
    if (lost.length) this.onLost(lost);
  }

  #keep(marks: Mark[]): void {
    this.#marks = marks;
    this.all = marks.map(({ breakpoint }) => breakpoint);
  }
}
