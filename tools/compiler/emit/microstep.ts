// One transition of a chart that has a single active leaf, worked out in full at build time.
// The order of exits and entries is that of XState's `microstep`.
import { statesOf } from '../../chart/model.ts';
import { cancelTimer, enterState, exitState, runActions, type Operation } from './actions.ts';
import { isBelow, lineage, timersOf, type Chart, type Node, type Transition } from './chart.ts';
import { machineOutput, raiseDone } from './finals.ts';
import { Unsupported, inState } from '../check/unsupported.ts';

export interface Microstep {
  operations: Operation[];
  /** The leaf that is active afterwards. */
  leaf: Node;
  /** Set if the machine is then done: the call that says so. */
  finish?: Operation;
}

const initialDescendants = (node: Node): Node[] =>
  node.type === 'compound'
    ? node.initial.target.flatMap((child) => [child, ...initialDescendants(child)])
    : [];

/** The state within which everything happens; undefined if even the root is left. */
function domainOf({ source, reenter }: Transition, target: Node): Node | undefined {
  if (!reenter && lineage(target).includes(source)) return source;
  const common = lineage(target)
    .slice(1)
    .find((ancestor) => isBelow(source, ancestor));
  return common ?? (reenter ? undefined : source.machine.root);
}

function enter(
  chart: Chart,
  onTheWay: Node[],
  byDefault: Node[],
  leaf: Node,
  running: Set<string>,
): Microstep {
  const operations = [
    ...onTheWay.flatMap((node) => enterState(chart, node, false, running)),
    ...byDefault.flatMap((node) => enterState(chart, node, true, running)),
  ];
  if (leaf.type !== 'final' || !byDefault.includes(leaf)) return { operations, leaf };
  if (leaf.parent?.parent)
    return { operations: [...operations, raiseDone(chart, leaf.parent, leaf)], leaf };

  let output = machineOutput(chart, leaf);
  const exits = lineage(leaf)
    .flatMap((node) => runActions(chart, node.exit, { node, hasChild: (id) => running.has(id) }))
    .filter((operation) => operation.kind !== 'deferred' || !operation.timer);
  if (exits.length) {
    operations.push({ kind: 'step', code: `${chart.useScratch('$o')} = ${output}` }, ...exits);
    output = '$o';
  }
  const args = output === 'undefined' ? '$a' : `$a, ${output}`;
  return { operations, leaf, finish: { kind: 'child', code: `$finish(${args})` } };
}

export function initialStep(chart: Chart): Microstep {
  const entered = [chart.machine.root, ...initialDescendants(chart.machine.root)];
  return enter(chart, [], entered, entered.at(-1)!, new Set());
}

/**
 * Cancels the timers of every state below `source`, active or not. That does no harm, and lets
 * all those states share the code of a transition that they inherit.
 */
function withSharedCancels(
  chart: Chart,
  source: Node,
  exits: Operation[],
  leaf: Node,
): Operation[] {
  if (leaf === source || chart.needs.eventNames) return exits;
  const below = statesOf(source).slice(1);
  const keys = new Set(
    below.flatMap((node) => timersOf(node).map((type) => chart.timerKey(node, type))),
  );
  const others = exits.filter((exit) => exit.kind !== 'deferred' || !keys.has(exit.timer!));
  return [...[...keys].map(cancelTimer), ...others];
}

export function microstep(chart: Chart, leaf: Node, transition: Transition): Microstep {
  const { source, target: targets = [] } = transition;
  const running = new Set(lineage(leaf).flatMap((node) => node.invoke.map(({ id }) => id)));
  const actions = (): Operation[] =>
    runActions(chart, transition.actions, { node: source, hasChild: (id) => running.has(id) });
  if (!targets.length) return { operations: actions(), leaf };
  if (targets.length > 1) {
    inState(source, () => {
      throw new Unsupported(
        'a transition has several targets, but they are not in parallel states',
      );
    });
  }

  const [target] = targets as Node[];
  const domain = domainOf(transition, target);
  const isInside = (node: Node): boolean => !domain || isBelow(node, domain);
  const exits = lineage(leaf)
    .filter(isInside)
    .flatMap((node) => exitState(chart, node, running));
  const before = [...withSharedCancels(chart, source, exits, leaf), ...actions()];

  const onTheWay = lineage(target).slice(1).filter(isInside).reverse();
  const stays = target === source && source === domain;
  const byDefault = [...(stays ? [] : [target]), ...initialDescendants(target)];
  const step = enter(chart, onTheWay, byDefault, byDefault.at(-1) ?? target, running);
  return { ...step, operations: [...before, ...step.operations] };
}
