import type { Game } from '../machines/game.ts';
import type { ConsoleDevice } from '../targets/node/device.ts';
import type { GameId } from '../targets/node/setup.ts';
import { play } from './player.ts';

const MOST_MOVES = 300;

/** What to keep doing to lose a game. For any other, it is enough to wait. */
const LOSING_MOVES: Partial<Record<GameId, string>> = {
  simon: 'up',
  colorMemory: 'press',
  sithJediEwok: 'press',
};

/** Starts the game that the menu shows, loses it, and goes back to the menu and on to the next. */
export function loseGame(device: ConsoleDevice, game: GameId): void {
  play(device, 'press');
  for (let moves = 0; !device.frame().lcd[0].startsWith('Game over'); moves++) {
    if (moves > MOST_MOVES) throw new Error(`Teach bench/games.ts to lose ${game}.`);
    play(device, LOSING_MOVES[game] ?? 'wait 0', 'wait 700');
  }
  play(device, 'wait 600', 'press', 'press', 'expect Start game', 'right', 'wait 200');
}

/** Goes from a game back to the menu, and on to the next game. */
export function leaveGame(device: ConsoleDevice, { leavesOnPress, asksBeforeLeaving }: Game): void {
  play(device, leavesOnPress ? 'press' : 'hold');
  if (asksBeforeLeaving) play(device, 'right', 'press');
  play(device, 'wait 100', 'expect Start game', 'right', 'wait 100');
}
