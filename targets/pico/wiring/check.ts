// Refuses a pin map that the chip cannot serve, before any wire is cut to length.
import type { MatrixKind, Pins } from '../../../drivers/espruino/wiring.ts';
import { PICO } from '../../boards/pico.ts';
import { UserError } from '../../../tools/errors/user-error.ts';

export type Job = keyof Pins;

export interface PinMap {
  pins: Pins;
  matrix: MatrixKind;
}

interface Problem {
  /** Moving any one of these would fix it. */
  jobs: Job[];
  cause: string;
}

const LACKS = {
  adc: 'has no ADC to read the stick with',
  pwm: 'has no timer for PWM',
  mosi: 'is not an SPI MOSI pin, as a WS2812 panel needs',
};

const jobsOf = ({ pins, matrix }: PinMap): Job[] =>
  (Object.keys(pins) as Job[]).filter(
    (job) => matrix === 'max7219' || (job !== 'matrixClk' && job !== 'matrixLoad'),
  );

function needOf(job: Job, matrix: MatrixKind): keyof typeof LACKS | undefined {
  if (job === 'joystickX' || job === 'joystickY') return 'adc';
  if (job === 'lcdContrast' || job === 'lcdBacklight' || job === 'buzzer') return 'pwm';
  return job === 'matrixDin' && matrix === 'ws2812' ? 'mosi' : undefined;
}

/** Why two jobs cannot have the pins that they have, if they cannot. */
function conflictOf(a: Job, b: Job, { pins, matrix }: PinMap): string | undefined {
  const isPair = (one: Job, other: Job): boolean => [a, b].every((j) => j === one || j === other);
  if (pins[a] === pins[b]) {
    if (isPair('lcdRs', 'matrixLoad')) return undefined;
    return `${a} and ${b} are both on ${pins[a]}, and only lcdRs and matrixLoad can share a pin`;
  }
  // The button is the only watched pin, so interrupt lines cannot clash; timers can.
  const [first, second] = [a, b].map(
    (job) => needOf(job, matrix) === 'pwm' && PICO.pads[pins[job]]?.pwm,
  );
  if (!first || !second || first[0] !== second[0]) return undefined;
  const both = `${a} (${pins[a]}) and ${b} (${pins[b]}) share timer ${first[0]}`;
  if (!isPair('lcdContrast', 'lcdBacklight')) return `${both}, which cannot run at two frequencies`;
  return first[1] === second[1] ? `${both}, channel ${first[1]}, which has one level` : undefined;
}

function problemsOf(map: PinMap): Problem[] {
  const jobs = jobsOf(map);
  const problems: Problem[] = [];
  jobs.forEach((job, index) => {
    const name = map.pins[job];
    const need = needOf(job, map.matrix);
    const lack = !PICO.pads[name]
      ? 'the Pico lacks'
      : need && !PICO.pads[name][need] && LACKS[need];
    if (lack) problems.push({ jobs: [job], cause: `${job} is on ${name}, which ${lack}` });
    for (const other of jobs.slice(index + 1)) {
      const cause = conflictOf(job, other, map);
      if (cause) problems.push({ jobs: [job, other], cause });
    }
  });
  return problems;
}

/** The pins to which the job could move, with all the others staying where they are. */
const homesOf = (job: Job, map: PinMap): string[] =>
  Object.keys(PICO.pads).filter((name) =>
    problemsOf({ ...map, pins: { ...map.pins, [job]: name } }).every((p) => !p.jobs.includes(job)),
  );

function fixFor({ jobs }: Problem, map: PinMap): string {
  const moves = jobs.flatMap((job) => {
    const homes = homesOf(job, map);
    return homes.length ? `${job} to ${homes.length > 1 ? 'one of ' : ''}${homes.join(', ')}` : [];
  });
  if (moves.length) return `Move ${moves.join('; or ')}.`;
  const need = needOf(jobs[0], map.matrix);
  const able = Object.keys(PICO.pads).filter((name) => !need || PICO.pads[name][need]);
  return `Free one of ${able.join(', ')} for ${jobs[0]}, by moving the job that has it.`;
}

export function checkPins(map: PinMap): void {
  const lines = problemsOf(map).map(
    (problem) => `  ${problem.cause}.\n    ${fixFor(problem, map)}`,
  );
  if (lines.length) {
    throw new UserError(['The config\'s "pins" cannot work on a Pico:', ...lines].join('\n'));
  }
}
