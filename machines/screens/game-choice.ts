import { cartridge } from '../cartridge.ts';
import type { Game } from '../game.ts';
import { cycle } from '../kit.ts';

/** The game to the left (−1) or right (1) of this one. */
export function gameBeside(game: Game, step: number): Game {
  const { games } = cartridge;
  return games[cycle(games.indexOf(game), step, games.length)];
}
