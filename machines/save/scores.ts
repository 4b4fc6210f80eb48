// A game's high scores are one saved string, best first: three letters and two bytes an entry.
import { store } from '../../drivers/hardware.ts';
import type { Game } from '../game.ts';
import { clamp } from '../kit.ts';
import { chosenGame } from './settings.ts';

const NAME_BYTES = 3;
const LOW_BYTE = NAME_BYTES;
const HIGH_BYTE = NAME_BYTES + 1;
const ENTRY_BYTES = NAME_BYTES + 2;
const HIGHEST_SCORE = 0xffff;

export const entryCount = (game: Game): number => store.get(game.key).length / ENTRY_BYTES;

/** Places count from 0. An empty one has no name and scores 0. */
export const nameAt = (game: Game, place: number): string =>
  store.get(game.key).substr(place * ENTRY_BYTES, NAME_BYTES);

export function scoreAt(game: Game, place: number): number {
  const entry = store.get(game.key).substr(place * ENTRY_BYTES, ENTRY_BYTES);
  return entry.charCodeAt(LOW_BYTE) | (entry.charCodeAt(HIGH_BYTE) << 8);
}

/** The running game's best score, or 0. */
export const bestScore = (): number => scoreAt(chosenGame(), 0);

/** The place that a score earns, behind any equal one; `game.places` if it earns none. */
export function placeFor(game: Game, score: number): number {
  let place = 0;
  while (place < game.places && scoreAt(game, place) >= score) place++;
  return place;
}

/** Does nothing if the place is past the end of the table. */
export function addScore(game: Game, place: number, name: string, score: number): void {
  if (place >= game.places) return;
  const table = store.get(game.key);
  const at = place * ENTRY_BYTES;
  const capped = clamp(score, 0, HIGHEST_SCORE);
  const entry = name + String.fromCharCode(capped & 255, capped >> 8);
  store.set(
    game.key,
    (table.substr(0, at) + entry + table.substr(at)).substr(0, game.places * ENTRY_BYTES),
  );
}

export const clearScores = (game: Game): void => store.set(game.key, '');
