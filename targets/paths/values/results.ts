// Makes up results for the promises whose own never take some way on, as a stub's or a server's.
import type { AnyStateMachine, AnyStateNode, AnyTransitionDefinition } from 'xstate';
import { eventOf } from '../../../tools/chart/diagram/wording.ts';
import { machinesUnder, statesOf, transitionsOf } from '../../../tools/chart/model.ts';
import { runningUnder } from '../../../tools/debugger/actor-tree.ts';
import type { Coverage } from '../../../tools/explorer/coverage.ts';
import { entered } from '../../../tools/explorer/reach.ts';
import type { Move, Random } from '../../../tools/explorer/subject.ts';
import { isPromise, logicOf } from '../../node/actor-faults.ts';
import { resolveStep } from '../../node/parts/faults.ts';
import { activeIn, following } from '../faults/actor-moves.ts';
import type { MachineSystem } from '../machine-system.ts';
import { valuesOf, type Sources } from './sources.ts';
import { randomValue } from './variants.ts';

/** Each result that waits for its promise makes every state another place to search. */
const MOST_RESULTS = 16;
const WEIGHT = 0.5;

interface Invoked {
  name: string;
  state: AnyStateNode;
  /** Its `onDone`, and each `always` that may follow at once. */
  waysOn: Set<AnyTransitionDefinition>;
  /** The ids of the states that it may start from in one move. */
  near: Set<string>;
  startsAtBoot: boolean;
}

function waysOnFrom(state: AnyStateNode, id: string): Set<AnyTransitionDefinition> {
  const ways = new Set(state.transitions.get(`xstate.done.actor.${id}`));
  for (const { target } of ways)
    for (const next of entered(target ?? [state]))
      for (const each of transitionsOf(next)) if (!eventOf(each)) ways.add(each);
  return ways;
}

function promisesUnder(root: AnyStateMachine): Invoked[] {
  const states = machinesUnder(root).flatMap((machine) => statesOf(machine.root));
  const promises = states.flatMap((state) =>
    state.invoke
      .filter(({ src }) => isPromise(logicOf(state.machine, src)))
      .map(({ id, src }) => ({ state, id, src })),
  );
  if (!promises.length) return [];
  const ahead = states.map((it) => following(transitionsOf(it).flatMap((to) => to.target ?? [])));
  return promises.map(({ state, id, src }) => ({
    name: typeof src === 'string' && !src.startsWith('xstate.') ? src : id,
    state,
    waysOn: waysOnFrom(state, id),
    near: new Set(states.filter((_, at) => ahead[at].has(state)).map((it) => it.id)),
    startsAtBoot: following([root.root]).has(state),
  }));
}

export class Results {
  /** The names of the promises that the search has been given results for. */
  readonly offered = new Set<string>();
  readonly #promises: Invoked[];
  readonly #wanted = new Set<Invoked>();

  constructor(
    machine: AnyStateMachine,
    private readonly sources: Sources,
  ) {
    this.#promises = promisesUnder(machine);
  }

  /** Takes on those that these searches have started, and not got every way past. Gives whether any is new. */
  widen(searches: Coverage[]): boolean {
    const { size } = this.#wanted;
    for (const promise of this.#promises) {
      const { state, waysOn } = promise;
      const charts = searches.map((coverage) => coverage.chartOf(state.machine));
      const isShort = charts[0].wanted.some(
        (way) => waysOn.has(way) && !charts.some((it) => it.has(way)),
      );
      if (isShort && charts.some((it) => it.report().diagram.taken.includes(state.id)))
        this.#wanted.add(promise);
    }
    if (this.#wanted.size === size) return false;
    this.sources.knowledge.version++;
    return true;
  }

  movesFor({ device, steps, timely }: MachineSystem, random?: Random): Move[] {
    // A promise may be reading a pin, a part or a file, which a result must not contradict.
    if (!this.#wanted.size || device.outlastsPower) return [];
    const active = runningUnder(device.actor).flatMap(activeIn);
    const moves = [...this.#wanted].flatMap(({ name, state, near, startsAtBoot }) => {
      const isNear = active.some(({ id }) => id === state.id || near.has(id));
      const restarts = startsAtBoot && !steps.length;
      if (device.faults.results.has(name) || !(isNear || restarts)) return [];
      this.offered.add(name);
      const source = this.sources.result(name);
      const values = valuesOf(source).slice(0, MOST_RESULTS);
      if (random) values.push(randomValue(source.slot, random, (slot) => timely.get(slot) ?? []));
      const after = restarts && !device.faults.isPending(name) ? ['power-cycle'] : [];
      return values.map((value) => ({
        steps: [resolveStep(name, value), ...after],
        weight: WEIGHT / values.length,
      }));
    });
    return [...new Map(moves.map((move) => [move.steps.join('\n'), move])).values()];
  }
}
