import type { Game } from './game.ts';
import type { Levels } from './games/jormungandr/level.ts';
import type { Lines } from './text.ts';

/** What differs from one console to the next. A target inserts it before the first screen. */
export interface Cartridge {
  games: Game[];
  about: Lines;
  levels: Levels;
}

export let cartridge: Cartridge;

export function insert(next: Cartridge): void {
  cartridge = next;
}
