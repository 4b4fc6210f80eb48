// A game's high scores are one saved string, best first: three letters and two bytes an entry.
import { store, type Store } from '../../drivers/hardware.ts';
import type { Game, Result } from '../game.ts';
import { clamp } from '../kit.ts';
import { chosenGame, playerName } from './settings.ts';

const NAME_BYTES = 3;
const LOW_BYTE = NAME_BYTES;
const HIGH_BYTE = NAME_BYTES + 1;
const ENTRY_BYTES = NAME_BYTES + 2;
const HIGHEST_SCORE = 0xffff;

/**
 * A run is saved as soon as it is decided, but until it is closed, its game and the game-over screens
 * compare it with the table as it was. That hangs on the store, since each boot has its own.
 */
type ScoreStore = Store & { beforeRun?: string };

const tableOf = (game: Game): string => (store as ScoreStore).beforeRun ?? store.get(game.key);

export const entryCount = (game: Game): number => tableOf(game).length / ENTRY_BYTES;

/** Places count from 0. An empty one has no name and scores 0. */
export const nameAt = (game: Game, place: number): string =>
  tableOf(game).substr(place * ENTRY_BYTES, NAME_BYTES);

export function scoreAt(game: Game, place: number): number {
  const entry = tableOf(game).substr(place * ENTRY_BYTES, ENTRY_BYTES);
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

/** What a run adds to the high scores. */
export const scoreOf = (result?: Result | null): number =>
  result && !result.practice ? result.score : 0;

/** Saves the run under the player's name, in place of whatever was saved of it earlier. */
export function saveScore(game: Game, score: number): void {
  const table = tableOf(game);
  const place = placeFor(game, score);
  const at = place * ENTRY_BYTES;
  const capped = clamp(score, 0, HIGHEST_SCORE);
  const entry = playerName() + String.fromCharCode(capped & 255, capped >> 8);
  (store as ScoreStore).beforeRun = table;
  store.set(
    game.key,
    place < game.places
      ? (table.substr(0, at) + entry + table.substr(at)).substr(0, game.places * ENTRY_BYTES)
      : table,
  );
}

/** From now on, the tables show the last run too. */
export function closeRun(): void {
  delete (store as ScoreStore).beforeRun;
}

export const clearScores = (game: Game): void => store.set(game.key, '');
