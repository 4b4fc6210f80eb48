import type { Buzzer } from './hardware.ts';
import type { Timers } from './timers.ts';

const REST = 32;
const CONCERT_A = 69;

/** Plays tunes from a timer, so that nothing waits for a note. `setTone(0)` is silence. */
export function createBuzzer(setTone: (hertz: number) => void, timers: Timers): Buzzer {
  let muted = false;
  let timer: number | undefined;
  let notes = '';
  let at = 0;

  const stop = (): void => {
    if (timer) timers.clearTimeout(timer);
    timer = undefined;
    setTone(0);
  };

  const beat = (): void => {
    const note = notes.charCodeAt(at++);
    if (!note) stop();
    else setTone(note === REST ? 0 : (440 * Math.pow(2, (note - CONCERT_A) / 12) + 0.5) | 0);
  };

  const play = (tune: string, beatMs: number): void => {
    if (muted) return;
    notes = tune;
    at = 0;
    if (timer) timers.clearTimeout(timer);
    timer = timers.setInterval(beat, beatMs);
    beat();
  };

  return {
    play,
    stop,
    setMuted(value) {
      muted = value;
      if (muted) stop();
    },
  };
}
