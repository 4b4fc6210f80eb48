// Node handles a signal only between turns of its event loop, and a scenario can run for minutes.
import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Device } from '../device.ts';
import type { Step } from './parse.ts';
import { act } from './perform.ts';

/** Simulated time between looks at the real clock. The emulator takes about as long to run it. */
const STRIDE_MS = 100;
/** Real time between turns. */
const TURN_MS = 20;

/** Gives a `perform` that Ctrl-C can interrupt, between steps and inside a long one. */
export function interruptible(device: Device): (step: Step) => Promise<object | undefined> {
  let lastTurn = performance.now();
  const isTurnDue = (): boolean => performance.now() - lastTurn >= TURN_MS;
  async function takeTurn(): Promise<void> {
    await nextTurn();
    lastTurn = performance.now();
  }

  return async (step) => {
    if (isTurnDue()) await takeTurn();
    for (const acting = act(device, step); ;) {
      const { done, value } = acting.next();
      if (done) return value;
      let left = value;
      for (; left > STRIDE_MS; left -= STRIDE_MS) {
        if (device.stride) device.stride(STRIDE_MS);
        else device.advance(STRIDE_MS);
        if (isTurnDue()) await takeTurn();
      }
      device.advance(left);
    }
  };
}
