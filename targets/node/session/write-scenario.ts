// A run as a scenario that needs no other file, so that a bug report is a test.
import { printable } from '../../../tools/errors/printable.ts';
import { writePreamble } from '../scenario/write-preamble.ts';
import { positionOf, type Run } from './run.ts';
import type { Input } from './inputs.ts';

const stepFor = (input: Input): string =>
  input === 'power-cycle' || input === 'button down' || input === 'button up'
    ? input
    : `stick ${positionOf(input).join(' ')}`;

/** A quote followed by a # would end the text early, so such a row goes unchecked. */
const expectationsOf = (rows: string[]): string[] =>
  rows.filter((row) => row.trim() && !/"\s*#/.test(row)).map((row) => `expect "${row.trim()}"`);

/** `startedWith` is the simulator's own --config and --level options. */
export function writeScenario(run: Run, startedWith: string[] = []): string {
  const { setup, seed, flash, tape } = run.recording;
  const lines = [
    `# A run in the Statecade simulator. Replay it with: statecade run FILE --matrix ${setup.matrix}`,
  ];
  if (startedWith.length) {
    lines.push(
      `# The simulator was started with: ${printable(startedWith.join(' '))}`,
      '# Give run the same --config, if there is one. The levels are written out below.',
    );
  }
  lines.push(...writePreamble(setup, seed, flash.copy()), '');

  let now = 0;
  const waitUntil = (ms: number): void => {
    if (ms > now) lines.push(`wait ${ms - now}`);
    now = ms;
  };
  for (let index = 0; index < run.played; index++) {
    const { ms, input } = tape.at(index)!;
    waitUntil(ms);
    lines.push(stepFor(input));
  }
  waitUntil(Math.min(run.now, tape.endMs));

  if (run.now > tape.endMs) lines.push('# The timeline was full here. The run went on unrecorded.');
  else lines.push(...expectationsOf(run.device.frame().lcd));
  return [...lines, 'show', ''].join('\n');
}
