import type { Game, Levels } from './game.ts';
import type { Lines } from './text.ts';

/** What differs from one console to the next. A target inserts it before the first screen. */
export interface Cartridge {
  games: Game[];
  about: Lines;
  /** For the one game that takes level files. */
  levels: Levels;
}

export let cartridge: Cartridge;

export function insert(next: Cartridge): void {
  cartridge = next;
}
