// Replays paths on XState and on the board's build side by side.
import { createHash } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import type { InspectionEvent } from 'xstate';
import { asBytes } from '../../tools/compiler/espruino/bytes.ts';
import type { VirtualClock } from '../../tools/debugger/clock.ts';
import { textOfThrown } from '../../tools/errors/thrown.ts';
import { Coverage } from '../../tools/explorer/coverage.ts';
import { Search, type Failure } from '../../tools/explorer/search.ts';
import type { Move, Path, Subject, System } from '../../tools/explorer/subject.ts';
import { frameShownBy, type Device } from '../node/device.ts';
import { objectsSummed } from '../node/plain.ts';
import { entriesOf } from '../node/save/entries.ts';
import { parseLine, perform } from '../node/scenario/index.ts';
import { withoutActorFaults } from './faults/index.ts';
import type { Harness } from './harness.ts';

/** To compare so many objects of a huge value is about as much work as a step. */
const OBJECTS_A_STEP = 200;

export class Difference extends Error {
  /** XState had a delay that is no whole millisecond, which the simulated board rounds. */
  mayBeRounding = false;
}

const textOf = (value: unknown): string => JSON.stringify(value) ?? 'nothing';

/** Text from a board is bytes, and "ß»" has the same ones as a single wide character. */
const bytesOf = (value: unknown): unknown => JSON.parse(asBytes(JSON.stringify([value])));

/** Too costly to look at after every step. */
const saveOf = ({ memory }: Device): object =>
  memory
    ? { save: entriesOf(memory), flash: createHash('sha1').update(memory.bytes).digest('hex') }
    : {};

class Twins implements System {
  readonly clock: VirtualClock;
  private readonly original: Harness;
  #hasFractions = false;

  constructor(
    createOriginal: (inspect: (event: InspectionEvent) => void) => Harness,
    private readonly copy: Device,
    private readonly board: string,
    inspect: (event: InspectionEvent) => void,
  ) {
    this.original = createOriginal((event) => {
      this.#hasFractions ||= this.clock.now() % 1 > 0;
      inspect(event);
    });
    this.clock = this.original.clock;
  }

  powerOn(): void {
    this.#onBoth(
      () => this.original.powerOn(),
      () => this.copy.powerOn(),
    );
  }

  do(line: string): void {
    const step = parseLine(line, undefined, this.original.parts)!;
    this.#onBoth(
      () => this.original.do(line),
      () => perform(this.copy, step),
    );
  }

  check(): void {
    this.#expectSame(saveOf(this.original.device), saveOf(this.copy));
  }

  glance = (): undefined => undefined;
  moves = (): Move[] => [];

  #onBoth(onOriginal: () => void, onCopy: () => void): void {
    onOriginal();
    let actual: object;
    try {
      onCopy();
      actual = frameShownBy(this.copy);
    } catch (cause) {
      const message = textOfThrown(cause);
      throw new Difference(`The ${this.board} build fails where XState does not: ${message}`, {
        cause,
      });
    }
    this.#expectSame(frameShownBy(this.original.device), actual);
  }

  #expectSame(...sides: [object, object]): void {
    const [expected, actual] = sides.map((side) => this.copy.comparable?.(side) ?? side);
    // Only the mock target has `actors`.
    for (const field of Object.keys(expected).filter((key) => key !== 'actors')) {
      const values = [expected, actual].map((side): unknown => Reflect.get(side, field));
      const [wanted, got] = values.map(textOf);
      if (wanted === got || isDeepStrictEqual(bytesOf(values[0]), bytesOf(values[1]))) continue;
      const difference = new Difference(
        `The ${this.board} build differs from XState in "${field}":\n  XState: ${wanted}\n  ${`${this.board}:`.padEnd(7)} ${got}`,
      );
      difference.mayBeRounding = this.#hasFractions || this.clock.nextDue % 1 > 0;
      throw difference;
    }
  }
}

/** A subject that throws a Difference as soon as its two sides part. */
export const sideBySide = (
  subject: Subject<Harness>,
  createCopy: (preamble: string[]) => Device,
  board = 'Pico',
): Subject => ({
  ...subject,
  create: (preamble, inspect) =>
    new Twins((heard) => subject.create(preamble, heard), createCopy(preamble), board, inspect),
});

export interface Comparison {
  paths: number;
  /** Those that make an actor fail, hang or resolve. Only their other steps were compared. */
  comparedInPart: number;
  /** Those that were played to the end, alike on both sides. */
  agreed: Path[];
  failures: Failure[];
}

/** Replays all of `paths`, and then as many of `morePaths` as fit into `steps`. */
export function compare(
  twins: Subject,
  paths: Path[],
  morePaths: Path[] = [],
  steps = 0,
): Comparison {
  const search = new Search(twins, new Coverage());
  const agreed: Path[] = [];
  let comparedInPart = 0;
  const replay = (whole: Path): void => {
    const path = withoutActorFaults(whole);
    if (path !== whole) comparedInPart++;
    if (search.replay(path)) agreed.push(path);
  };
  paths.forEach(replay);
  const spent = (): number => search.spent + objectsSummed() / OBJECTS_A_STEP;
  const limit = spent() + steps;
  let more = 0;
  while (more < morePaths.length && spent() < limit) replay(morePaths[more++]);
  const failures = [...search.failures.values()];
  return { paths: paths.length + more, comparedInPart, agreed, failures };
}
