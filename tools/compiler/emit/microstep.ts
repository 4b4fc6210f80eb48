// One transition of a chart that has a single active leaf, worked out in full at build time.
import type * as t from '@babel/types';
import { lineage, statesOf } from '../../chart/model.ts';
import type { Node, Transition } from '../read/model.ts';
import { isBelow, timersOf } from '../read/nodes.ts';
import { initialEntries, routeOf, type Entry } from '../read/routes.ts';
import { cancelTimer, runActions } from './actions.ts';
import { isUndefined, js } from '../build.ts';
import type { Chart } from './chart.ts';
import { enterState, exitState, lastExit } from './entry-exit.ts';
import { machineOutput, raiseDone } from './finals.ts';
import type { Operation } from './operation.ts';

export interface Microstep {
  operations: Operation[];
  /** The leaf that is active afterwards. */
  leaf: Node;
  /** Set if the machine is then done: the call that says so. */
  finish?: t.Expression;
}

function enter(chart: Chart, entries: Entry[], running: Set<string>): Microstep {
  const leaf = entries.at(-1)!.node;
  const operations = entries.flatMap((entry) => enterState(chart, entry, running));
  if (leaf.type !== 'final') return { operations, leaf };
  if (leaf.parent?.parent)
    return { operations: [...operations, raiseDone(chart, leaf.parent, leaf)], leaf };

  let output = machineOutput(chart, leaf);
  const exits = lineage(leaf).flatMap((node) => lastExit(chart, node, running));
  if (exits.length) {
    operations.push({ kind: 'step', code: js`${chart.useScratch('$o')} = ${output}` }, ...exits);
    output = js`$o`;
  }
  return { operations, leaf, finish: js`$finish($a, ${isUndefined(output) ? [] : [output]})` };
}

export const initialStep = (chart: Chart): Microstep =>
  enter(chart, initialEntries(chart.machine.root), new Set());

/**
 * Cancels the timers of every state below `source`, active or not. That does no harm, and lets
 * all those states share the code of a transition that they inherit.
 */
function withSharedCancels(chart: Chart, source: Node, exits: Operation[]): Operation[] {
  const below = statesOf(source).slice(1);
  const keys = new Set(
    below.flatMap((node) => timersOf(node).map((type) => chart.timerKey(node, type))),
  );
  const others = exits.filter((exit) => exit.kind !== 'deferred' || !keys.has(exit.timer!));
  return [...[...keys].map(cancelTimer), ...others];
}

export function microstep(chart: Chart, leaf: Node, transition: Transition): Microstep {
  const { source } = transition;
  const running = new Set(lineage(leaf).flatMap((node) => node.invoke.map(({ id }) => id)));
  const actions = (): Operation[] =>
    runActions(chart, transition.actions, { node: source, running });
  if (!transition.target?.length) return { operations: actions(), leaf };

  const { domain, entries } = routeOf(transition);
  const exits = lineage(leaf)
    .filter((node) => !domain || isBelow(node, domain))
    .flatMap((node) => exitState(chart, node, running));
  const shares = leaf !== source && !chart.needs.eventNames;
  const before = [...(shares ? withSharedCancels(chart, source, exits) : exits), ...actions()];
  const step = entries.length ? enter(chart, entries, running) : { operations: [], leaf };
  return { ...step, operations: [...before, ...step.operations] };
}
