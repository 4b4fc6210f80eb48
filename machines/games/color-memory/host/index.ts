import type { SnapshotFrom } from 'xstate';
import type { GameHost, Tap } from '../../../game-host.ts';
import { colorMemory as game } from '../game.ts';
import type { colorMemoryMachine } from '../machine.ts';
import { ringOf } from '../tiles.ts';

/** A tile reaches one LED from its middle, diagonals included. */
const REACH = Math.hypot(1, 1);

function tileAt(x: number, y: number, tiles: number): number | undefined {
  const distances = ringOf(tiles).map(([tileX, tileY]) => Math.hypot(x - tileX, y - tileY));
  const nearest = Math.min(...distances);
  return nearest <= REACH ? distances.indexOf(nearest) : undefined;
}

/** Any click starts the game. After that, it takes the cursor the short way round, and picks. */
export function tapsFor(
  x: number,
  y: number,
  game: SnapshotFrom<typeof colorMemoryMachine>,
): Tap[] {
  if (game.matches('idle')) return ['press'];
  const { tiles, cursor } = game.context;
  const tile = tileAt(x, y, tiles);
  if (tile === undefined || !game.matches({ round: 'repeating' })) return [];
  const clockwise = (tile - cursor + tiles) % tiles;
  const moves =
    clockwise <= tiles / 2
      ? Array<Tap>(clockwise).fill('right')
      : Array<Tap>(tiles - clockwise).fill('left');
  return [...moves, 'press'];
}

export const colorMemory: GameHost = { game, tapsFor };
