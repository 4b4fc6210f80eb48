// Plays the paths that cover a chart on the emulated firmware, within a budget, and says what it left out.
import { Coverage } from '../../../tools/explorer/coverage.ts';
import { kindOf, Search, type Failure } from '../../../tools/explorer/search.ts';
import { longestOf, type Path, type Subject } from '../../../tools/explorer/subject.ts';
import type { Board } from '../../boards/board.ts';
import type { Findings, Leniency } from '../findings.ts';
import type { FirmwareResult } from '../jest.cjs';
import { counted, transitionsIn } from '../verdict.ts';
import { inOrderOfWorth } from './order.ts';
import { FirmwareDifference } from './pair.ts';
import { playOnFirmware, type Emulator, type Outcome } from './play.ts';

/** Budgets in the chip's instructions, of which it runs 42 million in a second. */
const INSTRUCTIONS = { test: 600e6, leastForGame: 300e6, pathAmongOthers: 200e6 };
/** The paths that may be tried to see whether a failure goes away with another value. */
const MOST_RETRIES = 4;

/** A board cannot be given these faults, or words their errors otherwise. */
const MOCK_ONLY = /^(fail|hang|resolve|event)\b|^set \S+\.plugged\b/;
/** What the mock target makes up, and the board has of its own. */
const OWN_TO_BOARD =
  /\b(getTemperature|getAnalogVRef|hwRand|getSerial|getFree|stringWidth|stringMetrics|wrapString|getSizeOf|process\.(?:memory|env\.SERIAL))\b/;

/** What follows `--target` in a command that replays a path as it was played. */
export const ON_FIRMWARE = 'firmware --ideal-time';

export interface Firmware extends Emulator {
  version: string;
  board: Board;
  /** What its views hold, in words. */
  comparing: string;
  /** A machine's build, as text. The console keeps games from what is the board's own. */
  code: string;
  /** The budget of each game, or of the machine. */
  instructions: number;
  /** Why it cannot run at all. */
  problems: string[];
}

export const instructionsForEach = (tasks: number): number =>
  Math.max(INSTRUCTIONS.test / tasks, INSTRUCTIONS.leastForGame);

function playablePartOf({ preamble, steps }: Path): Path {
  const end = steps.findIndex((step) => MOCK_ONLY.test(step));
  return { preamble, steps: end < 0 ? steps : steps.slice(0, end) };
}

export class FirmwareTrial {
  readonly #outcomes: Outcome[] = [];
  readonly #compared = new Coverage();
  readonly #kinds = new Set<string>();
  #paths = 0;
  #shortened = 0;

  constructor(
    private readonly firmware: Firmware,
    private readonly findings: Findings,
  ) {}

  /** XState and the Pico build must have agreed on `paths`. */
  test(subject: Subject, paths: Path[], leniency: Leniency): void {
    const { firmware } = this;
    const playable = inOrderOfWorth(subject, longestOf(paths.map(playablePartOf)));
    this.#paths += playable.length;
    if (firmware.problems.length) return;
    this.#shortened += paths.filter(({ steps }) => steps.some((it) => MOCK_ONLY.test(it))).length;
    const search = new Search(subject, this.#compared);
    let left = firmware.instructions;
    for (const [at, path] of playable.entries()) {
      if (left <= 0) break;
      const share = Math.max(INSTRUCTIONS.pathAmongOthers, left / (playable.length - at));
      const outcome = playOnFirmware(firmware, path, Math.min(left, share));
      left -= outcome.instructions;
      this.#outcomes.push(outcome);
      if (outcome.agreed >= 0)
        search.replay({ ...path, steps: path.steps.slice(0, outcome.agreed) });
      if (outcome.failure) this.#note(outcome.failure, outcome, leniency);
    }
  }

  result(): FirmwareResult {
    const { version, board, problems, comparing } = this.firmware;
    const outcomes = this.#outcomes;
    const paths = (count: number, what: string): string[] =>
      count ? [`${counted(count, 'path')}: ${what}`] : [];
    return {
      version,
      board: board.key,
      paths: { taken: outcomes.length, total: this.#paths },
      comparing,
      compared: transitionsIn(this.#compared.report()).taken,
      variables: Math.max(0, ...outcomes.map(({ variables }) => variables)),
      leftOut: [
        ...problems,
        ...new Set(outcomes.flatMap(({ obstacle }) => obstacle ?? [])),
        ...paths(
          problems.length ? 0 : this.#paths - outcomes.length,
          'every step, for want of time.',
        ),
        ...paths(
          outcomes.filter(({ isCut }) => isCut).length,
          'the end, which takes too long to emulate.',
        ),
        ...paths(this.#shortened, 'what follows an injected fault.'),
      ],
    };
  }

  #note(failure: Failure, { instructions }: Outcome, leniency: Leniency): void {
    const { firmware } = this;
    const kind = kindOf(failure.error);
    if (this.#kinds.has(kind)) return;
    this.#kinds.add(kind);
    let retries = 0;
    const failsAlike = (path: Path): boolean => {
      if (++retries > MOST_RETRIES) return true;
      try {
        const again = playOnFirmware(firmware, path, 2 * instructions).failure;
        return !!again && kindOf(again.error) === kind;
      } catch {
        // It fails on the mock target, which is another failure.
        return false;
      }
    };
    const own =
      failure.error instanceof FirmwareDifference && OWN_TO_BOARD.exec(firmware.code)?.[1];
    const excuse = (): string =>
      `the machine uses ${own}, which gives something else on a board than on the mock target.`;
    this.findings.sort(failure, own ? { excuse } : leniency, failsAlike, ON_FIRMWARE);
  }
}
