// What a peripheral needs around it, without a processor: time that the test turns, and a request line.
import { Clock } from '../../../../../targets/pico/board/firmware/clock.ts';

export const US = 1e3;
export const MS = 1e6;

export function createBench() {
  const clock = new Clock({ instructions: 0, pause() {} }, 1);
  /** When the request was raised, each time. */
  const raisedAt = [];
  const bench = {
    clock,
    raisedAt,
    isRaised: false,
    request(raised) {
      if (raised && !bench.isRaised) raisedAt.push(Math.round(clock.ns));
      bench.isRaised = raised;
    },
    /** Lets time pass, and rings each alarm at its own time. */
    wait(ns) {
      const until = clock.ns + ns;
      for (let next; (next = clock.ringDue(until)), clock.ns < until;) clock.skipTo(next);
    },
  };
  return bench;
}
