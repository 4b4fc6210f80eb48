// Which actors a search fails or hangs, and when.
import {
  StateMachine,
  type AnyActorRef,
  type AnyStateMachine,
  type AnyStateNode,
  type AnyTransitionDefinition,
} from 'xstate';
import { eventOf } from '../../../tools/chart/diagram/wording.ts';
import { lineage, machinesUnder, statesOf, transitionsOf } from '../../../tools/chart/model.ts';
import { machineOf, runningUnder, snapshotOf } from '../../../tools/debugger/actor-tree.ts';
import { entered } from '../../../tools/explorer/reach.ts';
import type { Move, Random } from '../../../tools/explorer/subject.ts';
import { ERROR_OF, isPromise, logicOf, type Child } from '../../node/actor-faults.ts';
import type { NodeMachine } from '../../node/node-machine.ts';
import { faultStep } from '../../node/parts/faults.ts';

const WEIGHT = { fail: 0.3, hang: 0.1 };
/** More failures in a row than a chart is likely to retry. */
const MANY = 12;

export const activeIn = (actor: AnyActorRef): AnyStateNode[] =>
  snapshotOf(actor)._nodes as AnyStateNode[];

/** It takes neither input nor time. */
const isImmediate = (transition: AnyTransitionDefinition): boolean =>
  /^$|^xstate\.(done|error)\./.test(eventOf(transition));

const handles = (type: string, id: string): boolean =>
  type === ERROR_OF + id || (type.startsWith('xstate.error.') && type.endsWith('*'));

const hasHandler = (states: AnyStateNode[], id: string): boolean =>
  states.some(({ transitions }) => [...transitions.keys()].some((type) => handles(type, id)));

const around = (state: AnyStateNode): AnyStateNode[] => [
  ...(state.parent ? lineage(state.parent) : []),
  ...statesOf(state),
];

/** Whether an `after` would end the wait for this actor, in its parent or further up. */
export function hasTimeout({ id, _parent: parent }: AnyActorRef): boolean {
  if (!parent || !machineOf(parent)) return false;
  const active = activeIn(parent);
  const owner = active.find(({ invoke }) => invoke.some((each) => each.id === id));
  const leaves = ({ target = [] }: AnyTransitionDefinition): boolean =>
    target.some((state) => !owner || state === owner || !lineage(state).includes(owner));
  const timed = (owner ? around(owner) : active).flatMap(({ after }) => after);
  return timed.some(leaves) || hasTimeout(parent);
}

/** An actor as a step names it, with the faults that the chart could tell from success. */
interface Target {
  name: string;
  canFail: boolean;
  canHang: boolean;
  /** Its failure may start it again at once, before another step could come. */
  retries: boolean;
}

/** These states, and those that may follow them at once, in their children too. */
export function following(targets: readonly AnyStateNode[]): Set<AnyStateNode> {
  const found = entered(targets);
  for (const state of found) {
    const children = state.invoke
      .map(({ src }) => logicOf(state.machine, src))
      .filter((logic) => logic instanceof StateMachine);
    const next = [
      ...transitionsOf(state).flatMap((each) => (isImmediate(each) && each.target) || []),
      ...children.map(({ root }: AnyStateMachine) => root),
    ];
    for (const each of next) for (const node of entered([each])) found.add(node);
  }
  return found;
}

export class ActorMoves {
  /** By the ids of a machine and of a state: what it invokes, and what one move from it may start. */
  readonly #invoked = new Map<string, Map<string, Target>>();
  readonly #near = new Map<string, Target[]>();
  readonly #atBoot: Target[];
  /** No chart shows where these are spawned, only that their errors are handled. */
  readonly #spawned: Target[];

  /** With `hasDeadlines`, a rule can tell that a promise hangs, even where the chart cannot. */
  constructor(root: AnyStateMachine, hasDeadlines: boolean) {
    const states = machinesUnder(root).flatMap((machine) => statesOf(machine.root));
    const invokes = states.flatMap(({ invoke }) => invoke);
    const keyOf = ActorMoves.#keyOf;
    for (const state of states) {
      const transitions = around(state).flatMap(transitionsOf);
      const targets = state.invoke.map(({ id, src }): [string, Target] => {
        const isOwnName =
          typeof src === 'string' &&
          !src.startsWith('xstate.') &&
          invokes.filter((other) => other.src === src).length === 1;
        const handlers = transitions.filter((each) => handles(eventOf(each), id));
        const canWait = hasDeadlines || !transitions.every(isImmediate) || state.machine !== root;
        const target = {
          name: isOwnName ? src : id,
          canFail: handlers.length > 0,
          canHang: canWait && isPromise(logicOf(state.machine, src)),
          retries: following(handlers.flatMap(({ target = [] }) => target)).has(state),
        };
        return [id, target];
      });
      // Machines without an id have the same key.
      const key = keyOf(state);
      this.#invoked.set(key, new Map([...(this.#invoked.get(key) ?? []), ...targets]));
    }
    const startedBy = (targets: readonly AnyStateNode[]): Target[] =>
      [...following(targets)]
        .flatMap((each) => [...(this.#invoked.get(keyOf(each)) ?? [])])
        .map(([, it]) => it);
    if (invokes.length) {
      for (const state of states) {
        const targets = transitionsOf(state).flatMap(({ target = [] }) => target);
        const started = targets.flatMap((each) => startedBy([each]));
        this.#near.set(keyOf(state), [...(this.#near.get(keyOf(state)) ?? []), ...started]);
      }
    }
    this.#atBoot = startedBy([root.root]);
    this.#spawned = [...new Set(states.flatMap(({ transitions }) => [...transitions.keys()]))]
      .filter((type) => type.startsWith(ERROR_OF) && !type.endsWith('*'))
      .map((type) => type.slice(ERROR_OF.length))
      .filter((id) => !invokes.some((each) => each.id === id))
      .map((name) => ({ name, canFail: true, canHang: false, retries: false }));
  }

  static #keyOf = ({ machine, id }: AnyStateNode): string => `${machine.id} ${id}`;

  /** `canRestart` if a power cycle may be made here, for the actors that start with the machine. */
  at({ actor, faults }: NodeMachine, canRestart: boolean, random?: Random): Move[] {
    // One fault at a time, since each that waits multiplies the places to search.
    if (faults.armed.size) return [];
    const movesFor = (targets: Target[], ...after: string[]): Move[] =>
      targets.flatMap(({ name, canFail, canHang, retries }) => {
        const counts = retries ? [1, random ? 2 + Math.floor(random() * MANY) : MANY] : [1];
        const isHung = [...faults.hung].some(
          ([child, each]) => each === name && faults.running.includes(child),
        );
        return [
          ...(canFail ? counts : []).map((count) => ({
            steps: [faultStep('fail', name, count), ...after],
            weight: WEIGHT.fail,
          })),
          ...(canHang && !isHung
            ? [{ steps: [faultStep('hang', name), ...after], weight: WEIGHT.hang }]
            : []),
        ];
      });
    const active = runningUnder(actor).flatMap(activeIn);
    const near = active.flatMap((state) => this.#near.get(ActorMoves.#keyOf(state)) ?? []);
    const others = [...faults.running, ...faults.started.values()].flatMap(
      (child) => this.#targetFor(child) ?? [],
    );
    const moves = [
      ...movesFor([...others, ...near, ...this.#spawned]),
      ...movesFor(canRestart ? this.#atBoot : [], 'power-cycle'),
    ];
    return [...new Map(moves.map((move) => [move.steps.join('\n'), move])).values()];
  }

  /** For one that is invoked and running, or one that has been spawned and so may be again. */
  #targetFor(child: Child): Target | undefined {
    const { id, src, _parent: parent } = child;
    const machine = machineOf(parent!);
    if (!machine) return undefined;
    const owner = statesOf(machine.root).find(({ invoke }) => invoke.some((it) => it.id === id));
    const active = activeIn(parent!);
    if (owner) {
      const isRunning = snapshotOf(child).status === 'active' && active.includes(owner);
      return isRunning ? this.#invoked.get(ActorMoves.#keyOf(owner))?.get(id) : undefined;
    }
    const name = typeof src === 'string' ? src : id;
    if (name === child.sessionId) return undefined;
    const canHang = isPromise(child.logic) && hasTimeout(child);
    return { name, canFail: hasHandler(active, id), canHang, retries: false };
  }
}
