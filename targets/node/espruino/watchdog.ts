// The chip's independent watchdog.
import type { Boot } from './boot.ts';

/** Espruino takes its clock for 40 kHz, and this chip's runs at 32, so it waits a quarter longer. */
const [ASSUMED_HERTZ, HERTZ] = [40_000, 32_000];
const PRESCALER = 256;
const [FEWEST, MOST] = [2, 0xfff];

export function watchdogOn({ clock, alarm }: Boot, onBite: () => void): object {
  /** Undefined unless the kicks are the program's to give. */
  let ms: number | undefined;
  let timer = 0;

  function kickWatchdog(): void {
    clock.clearTimeout(timer);
    if (ms) timer = alarm(onBite, ms);
  }

  /** By default Espruino kicks it whenever it is idle, and a program here takes no time. */
  function enableWatchdog(given: unknown, isAutomatic: unknown = true): void {
    const seconds = Number(given) >= 0 ? Number(given) : 1;
    const asked = Math.trunc((seconds * ASSUMED_HERTZ) / PRESCALER);
    const count = Math.min(MOST, Math.max(FEWEST, asked));
    ms = isAutomatic ? undefined : ((count + 1) * PRESCALER * 1000) / HERTZ;
    kickWatchdog();
    // It runs all the same.
    if (count !== asked) throw new Error(`The watchdog takes 0.013 to 26.2 s, and not ${seconds}.`);
  }

  return { enableWatchdog, kickWatchdog };
}
