// Runs an async function, which Babel's regenerator has turned into a `switch` over numbered places.
import { resolve, PolyfillPromise } from './promise.ts';

/** The regenerator's code knows these by their letters. */
interface Frame {
  /** The place to go on from. */
  n: number;
  /** The last place that was reached. */
  p: number;
  /** What was awaited, or caught. */
  v?: unknown;
  /** Leaves by a return or a jump. */
  a(how: number, what?: unknown): Frame;
  /** Ends the `finally` at this place. */
  f(place: number): Frame;
}

/** The places of a `try` statement's parts, then the way out that its `finally` holds up. */
type Try = [
  start: number,
  catcher: number | null,
  finaliser: number,
  after: number,
  held?: [how: number, what: unknown],
];

const THROW = 1;
const RETURN = 2;
const JUMP = 3;

/** `tries` has the inner ones first. */
export const regeneratorAsync = (
  body: (frame: Frame) => unknown,
  _: null,
  self: unknown,
  tries: Try[] | null,
): PolyfillPromise =>
  new PolyfillPromise((ok, fail) => {
    let isOver = false;
    const leave = (how: number, what?: unknown): Frame => {
      const at = frame.p;
      frame.v = what;
      if (how === JUMP) frame.n = what as number;
      const isLeft = (start: number, end: number): boolean =>
        start <= at && at < end && !(how === JUMP && start < frame.n && frame.n <= end);
      for (const it of tries ?? []) {
        if (how === THROW && it[1] && isLeft(it[0], it[1])) {
          frame.n = it[1];
          return frame;
        }
        if (it[2] && isLeft(it[0], it[2])) {
          it[4] = [how, what];
          frame.n = it[2];
          return frame;
        }
        // A `finally` that is left early forgets what it held.
        const isWithin = how === JUMP && it[2] < frame.n && frame.n < it[3];
        if (it[2] && at < it[3] && at >= it[2] && !isWithin) it[4] = undefined;
      }
      if (how !== JUMP) {
        isOver = true;
        (how === RETURN ? ok : fail)(what);
      }
      return frame;
    };
    const frame: Frame = {
      n: 0,
      p: 0,
      a: leave,
      f(place) {
        const it = tries!.find((other) => other[2] === place)!;
        const way = it[4] ?? [JUMP, it[3]];
        it[4] = undefined;
        return leave(way[0], way[1]);
      },
    };
    const run = (): void => {
      while (!isOver) {
        try {
          const awaited = body.call(self, frame);
          if (awaited !== frame) {
            resolve(awaited).then(
              (value) => ((frame.v = value), run()),
              (reason) => (leave(THROW, reason), run()),
            );
            return;
          }
        } catch (error) {
          leave(THROW, error);
        }
      }
    };
    run();
  });

/** For a `for…in` with an `await` in it. */
export function regeneratorKeys(object: object): () => { done: boolean; value?: string } {
  const keys: string[] = [];
  for (const key in object) keys.push(key);
  return () => {
    while (keys.length && !(keys[0] in object)) keys.shift();
    return { done: !keys.length, value: keys.shift() };
  };
}
