// A run as a scenario, so that a bug report is a test.
import type { Debuggable } from '../../../tools/debugger/run.ts';
import type { Timeline } from '../../../tools/debugger/timeline.ts';
import { LONGEST_WAIT_MS } from '../../../tools/explorer/subject.ts';
import type { Display } from '../device.ts';
import type { Part } from '../parts/part.ts';

const UNRECORDED = '# The timeline was full here. The run went on unrecorded.';

/** The inputs up to the moment that is shown, and then what should be so. */
export function writeScenario<D extends Debuggable>(
  preamble: string[],
  parts: Part[],
  { inputLog, played, ms: shownMs, settled }: Timeline<D>,
): string {
  const lines = [...preamble, ''];
  let now = 0;
  const waitUntil = (ms: number): void => {
    for (; now < ms; now += LONGEST_WAIT_MS)
      lines.push(`wait ${Math.min(ms - now, LONGEST_WAIT_MS)}`);
    now = ms;
  };
  for (let index = 0; index < played; index++) {
    const { ms, input } = inputLog.at(index)!;
    waitUntil(ms);
    lines.push(input === 'power-cycle' ? input : input.text);
  }
  waitUntil(Math.min(shownMs, inputLog.endMs));
  const display = JSON.parse(settled.display) as Display;
  const expectations = parts.flatMap((part) => part.expectations?.(display, settled) ?? []);
  const ending = shownMs > inputLog.endMs ? [UNRECORDED] : expectations;
  return [...lines, ...ending, 'show', ''].join('\n');
}
