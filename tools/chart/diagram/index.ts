import type { AnyStateMachine } from 'xstate';
import { bestLayout } from './best-layout.ts';
import { toSvg } from './svg.ts';

/**
 * A machine's statechart as an SVG that needs nothing else and is the same on every computer.
 * States carry `data-state`, and transitions `data-transitions` and `data-events`.
 */
export async function drawChart(machine: AnyStateMachine): Promise<string> {
  return toSvg(machine.id, await bestLayout(machine));
}
