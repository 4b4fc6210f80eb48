import type { SnapshotFrom } from 'xstate';
import type { GameHost, Tap } from '../../../game-host.ts';
import { simon as game } from '../game.ts';
import type { simonMachine } from '../machine.ts';

/** The diagonals divide the matrix between the four pads, and belong to none. */
export function tapsFor(x: number, y: number, game: SnapshotFrom<typeof simonMachine>): Tap[] {
  const [across, down] = [x - 3.5, y - 3.5];
  const listens = game.matches('waiting') || game.matches({ round: 'repeating' });
  if (!listens || Math.abs(across) === Math.abs(down)) return [];
  if (Math.abs(across) > Math.abs(down)) return [across > 0 ? 'right' : 'left'];
  return [down > 0 ? 'down' : 'up'];
}

export const simon: GameHost = { game, tapsFor };
