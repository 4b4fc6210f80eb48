import type { Tune } from '../drivers/hardware.ts';

const SEMITONES_ABOVE_C: Record<string, number> = { C: 0, D: 2, E: 4, F: 5, G: 7, A: 9, B: 11 };
const ACCIDENTALS: Record<string, number> = { '#': 1, b: -1, '': 0 };

function packNote(note: string): string {
  if (note === '-') return ' ';
  const [, letter, accidental, octave] = /^([A-G])([#b]?)([2-8])$/.exec(note) ?? [];
  if (!letter) {
    throw new Error(
      `"${note}" is not a note. Write A to G, then # or b if needed, then an octave from 2 to 8, ` +
        'as in C4 or F#5. A rest is -.',
    );
  }
  const midiNote = 12 * (+octave + 1) + SEMITONES_ABOVE_C[letter] + ACCIDENTALS[accidental];
  return String.fromCharCode(midiNote);
}

/**
 * Packs notes such as `G4 D#4 - C4` into a Tune. Each lasts a beat, C4 is middle C and `-` is a rest.
 * The Pico build does this ahead of time, so the names cost no flash.
 */
export const tune = ([notes]: TemplateStringsArray): Tune =>
  notes.trim().split(/\s+/).map(packNote).join('');
