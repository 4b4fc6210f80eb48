// One XState machine as one function, which sets up an actor and takes the initial transition.
import type { AnyStateMachine } from 'xstate';
import { Chart, type Needs, type Node } from './chart.ts';
import type { Marks } from './marks.ts';
import { SimpleChart } from './simple-chart.ts';
import { TreeChart } from './tree-chart.ts';
import { checkHistory } from './tree-shape.ts';
import { Unsupported, inState } from '../check/unsupported.ts';
import type { Values } from './values.ts';

interface MachineOptions {
  values: Values;
  nameLogic: (logic: object) => string;
  withSnapshots: boolean;
  marks?: Marks;
}

function check(node: Node): void {
  if (node.type === 'history') checkHistory(node);
  if (
    node.type === 'parallel' &&
    Object.values(node.states).every(({ type }) => type === 'history')
  ) {
    throw new Unsupported('a parallel state has no regions');
  }
  if ('route' in node.config) throw new Unsupported('route is not supported; use a transition');
  if (node.type === 'final' && Object.keys(node.states).length) {
    throw new Unsupported('a final state cannot hold other states');
  }
}

function initialContext(chart: Chart): string {
  const context: unknown = chart.machine.config.context ?? {};
  if (typeof context !== 'function') return chart.values.copy(context);
  const { code, fields } = chart.resolve(context, { allowed: ['input'] });
  // Anything but a literal may be an object that belongs to someone else, such as the input.
  return fields ? code : `Object.assign({}, ${code})`;
}

export function machineCode(machine: AnyStateMachine, options: MachineOptions): string {
  const needs: Needs = { copiedContext: false, eventNames: false };
  const raised = new Set<string | undefined>();
  // Writing a chart shows what it needs, which changes how it must be written.
  for (;;) {
    const assumed = JSON.stringify([needs, raised.size]);
    const chart = new Chart(machine, options.values, needs, options.nameLogic, options.marks);
    chart.nodes.forEach((node) => inState(node, () => check(node)));
    const context = inState(machine.root, () => initialContext(chart));
    const body = new (chart.isSimple ? SimpleChart : TreeChart)(
      chart,
      options.withSnapshots,
      raised,
    ).write();
    if (JSON.stringify([needs, raised.size]) === assumed) {
      return `($a, $e) => {\nlet ${[`$c = ${context}`, ...chart.scratch].join(', ')};\n${body}}`;
    }
  }
}
