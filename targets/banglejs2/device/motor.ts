// Vibration in place of sound: a pulse for each new note, and a longer one for a lower note.
import { bangle } from './bangle.ts';

const SHORTEST_MS = 20;
const LONGEST_MS = 60;
/** Divided by a note's frequency, it gives 40 ms for the C above middle C. */
const MS_TIMES_HERTZ = 21000;

let isQuiet = false;
let lastHertz = 0;
let startedAt = 0;
let pulseMs = 0;

/** The firmware obeys the setting Vibration by itself, and leaves Quiet Mode to apps. */
export function readQuietMode(): void {
  const settings = require('Storage').readJSON('setting.json', true) as
    { quiet?: number } | undefined;
  isQuiet = !!settings?.quiet;
}

export function setTone(hertz: number): void {
  const isNew = hertz !== lastHertz;
  lastHertz = hertz;
  // The firmware would queue a pulse behind the last one, and so fall behind the game.
  if (!hertz || !isNew || isQuiet || Math.abs(Date.now() - startedAt) < pulseMs) return;
  startedAt = Date.now();
  pulseMs = E.clip(MS_TIMES_HERTZ / hertz, SHORTEST_MS, LONGEST_MS) | 0;
  bangle.buzz(pulseMs);
}
