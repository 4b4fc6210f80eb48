// Runs on another thread. A machine cannot cross to one, but its definition is all that is drawn.
import { createMachine } from 'xstate';
import { drawChart } from '../../../tools/chart/diagram/index.ts';

/** A diagram gives XState's own actions their short names. */
const shorten = (_: string, value: unknown): unknown =>
  typeof value === 'string' ? value.replace(/^xstate\.(?=\w+$)/, '') : value;

export default (definition: string): Promise<string> =>
  drawChart(createMachine(JSON.parse(definition, shorten) as object));
