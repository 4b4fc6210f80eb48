import type { VirtualClock } from '../../../../tools/debugger/clock.ts';
import { BoardFault } from '../fault.ts';

type Callback = (...args: unknown[]) => void;
type SetTimer = (callback: Callback, ms?: number, ...args: unknown[]) => number;

type TimerNatives = Record<'setTimeout' | 'setInterval', SetTimer> &
  Record<'clearTimeout' | 'clearInterval', (...ids: (number | undefined)[]) => void>;

/**
 * Espruino's timers. A new id is one more than the highest in use, so ids come round again, and
 * clearing a timer that has already fired can cancel another.
 */
export function createTimers(clock: VirtualClock, onWake: () => void): TimerNatives {
  const handles = new Map<number, number>();

  const setTimer =
    (repeats: boolean): SetTimer =>
    (callback, ms = 0, ...args) => {
      const id = Math.max(0, ...handles.keys()) + 1;
      const fire = (): void => {
        onWake();
        callback(...args);
        if (!repeats && handles.get(id) === handle) handles.delete(id);
      };
      const handle = repeats
        ? clock.setInterval(fire, Math.max(1, Math.round(ms)))
        : clock.setTimeout(fire, Math.round(ms));
      handles.set(id, handle);
      return id;
    };

  const clear: TimerNatives['clearTimeout'] = (...ids) => {
    for (const id of ids.length ? ids.slice(0, 1) : [...handles.keys()]) {
      if (id === undefined) {
        throw new BoardFault('Timers', 'Espruino refuses clearTimeout(undefined). Check the id.');
      }
      const handle = handles.get(id);
      if (handle !== undefined) clock.clearTimeout(handle);
      handles.delete(id);
    }
  };

  return {
    setTimeout: setTimer(false),
    setInterval: setTimer(true),
    clearTimeout: clear,
    clearInterval: clear,
  };
}
