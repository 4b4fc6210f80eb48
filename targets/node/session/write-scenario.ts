// A run as a scenario, so that a bug report is a test.
import type { InputOf, Rig } from '../../../tools/debugger/run.ts';
import type { Timeline } from '../../../tools/debugger/timeline.ts';
import { printable } from '../../../tools/errors/printable.ts';
import { writeMachineStep } from '../scenario/machine-steps.ts';
import { writePreamble } from '../scenario/write-preamble.ts';
import { CENTRE, STICK_POSITIONS } from '../stick.ts';
import type { ConsoleRig, Origin } from './console-rig.ts';
import type { MachineRig } from './machine-rig.ts';
import type { Display, MachineView } from './protocol.ts';

/** The inputs up to the moment that is shown. `expectations` is what should then be so. */
function linesOf<R extends Rig>(
  { inputLog, played, ms: shownMs }: Timeline<R>,
  stepFor: (input: InputOf<R>) => string,
  expectations: string[],
): string[] {
  const lines: string[] = [];
  let now = 0;
  const waitUntil = (ms: number): void => {
    if (ms > now) lines.push(`wait ${ms - now}`);
    now = ms;
  };
  for (let index = 0; index < played; index++) {
    const { ms, input } = inputLog.at(index)!;
    waitUntil(ms);
    lines.push(stepFor(input));
  }
  waitUntil(Math.min(shownMs, inputLog.endMs));
  const unrecorded = '# The timeline was full here. The run went on unrecorded.';
  return ['', ...lines, ...(shownMs > inputLog.endMs ? [unrecorded] : expectations), 'show', ''];
}

function consoleStep(move: InputOf<ConsoleRig>): string {
  if (typeof move === 'object' && 'tables' in move)
    return "# Another tab's scores came in here. A replay lacks them, so its high scores may differ.";
  if (typeof move === 'object')
    return `event ${move.type}${'repeat' in move && move.repeat ? ' repeat' : ''}`;
  if (move === 'power-cycle' || move === 'button down' || move === 'button up') return move;
  return `stick ${(move === 'centre' ? [CENTRE, CENTRE] : STICK_POSITIONS[move]).join(' ')}`;
}

/** A quote followed by a # would end the text early, so such a row goes unchecked. */
const expectRows = (rows: string[]): string[] =>
  rows.filter((row) => row.trim() && !/"\s*#/.test(row)).map((row) => `expect "${row.trim()}"`);

/** It needs no other file. `startedWith` is the simulator's own --config and --level options. */
export function writeScenario(
  { setup, seed, flash }: Origin,
  timeline: Timeline<ConsoleRig>,
  startedWith: string[] = [],
): string {
  const header = [
    `# A run in the Statecade simulator. Replay it with: statecade run FILE --matrix ${setup.matrix}`,
  ];
  if (startedWith.length) {
    header.push(
      `# The simulator was started with: ${printable(startedWith.join(' '))}`,
      '# Give run the same --config, if there is one. The levels are written out below.',
    );
  }
  const { frame } = JSON.parse(timeline.settled.display) as Display & { type: 'frame' };
  return [
    ...header,
    ...writePreamble(setup, seed, flash.copy()),
    ...linesOf(timeline, consoleStep, expectRows(frame.lcd)),
  ].join('\n');
}

export function writeMachineScenario(
  { file, input }: MachineView,
  seed: number,
  timeline: Timeline<MachineRig>,
): string {
  const { display, actors, finished, failure } = timeline.settled;
  const { pins } = JSON.parse(display) as Display & { type: 'pins' };
  const { state = '' } = [...actors, ...finished].find(({ parent }) => !parent) ?? {};
  const expectations = [
    // Parallel states are written as a list, which no one step can check.
    ...(/^$|\(/.test(state) ? [] : [writeMachineStep({ type: 'expect', of: 'state', state })]),
    ...pins
      .filter(({ role }) => role === 'output')
      .map(({ name, value }) => writeMachineStep({ type: 'expect', of: 'pin', name, value })),
  ];
  return [
    '# A run in the Statecade simulator. Replay it with: statecade run FILE',
    writeMachineStep({ type: 'machine', file }),
    writeMachineStep({ type: 'seed', seed }),
    ...(input === undefined ? [] : [writeMachineStep({ type: 'input', input })]),
    ...linesOf(
      timeline,
      (step) => (step === 'power-cycle' ? step : writeMachineStep(step)),
      failure ? [] : expectations,
    ),
  ].join('\n');
}
