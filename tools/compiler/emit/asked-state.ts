// To a `check` of `stateIn`, a chart is still in the states from before the microstep.
import type * as t from '@babel/types';
import type { StateValue } from 'xstate';
import type { Node } from '../read/model.ts';
import { lineage } from '../../chart/model.ts';
import { js, json } from './build.ts';
import type { Chart } from './chart.ts';

/** By its own id, or by a path from that of a state above it. */
export const idsOf = (node: Node): string[] =>
  lineage(node)
    .filter(({ id }) => !id.includes('.'))
    .map(({ id, path }) => [`#${id}`, ...node.path.slice(path.length)].join('.'));

export const noteStates = (value: StateValue, active: Node[]): t.Expression =>
  js`$a.$before = ${json([value, active.flatMap(idsOf)])}`;

export const firstValueOf = ({ machine }: Chart): StateValue =>
  machine.resolveState({ value: {}, context: {} }).value as StateValue;
