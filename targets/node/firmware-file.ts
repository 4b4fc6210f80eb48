// Which file holds a board's firmware, and whose firmware a file holds.
import { existsSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { cacheFolder } from '../../tools/compiler/cache/store.ts';
import type { Board } from '../boards/board.ts';
import { BOARDS } from '../boards/index.ts';

export const LARGEST_FIRMWARE_BYTES = 16 * 1024 * 1024;

export const cachedFirmwarePath = ({ image }: Board): string => join(cacheFolder(), image!);

/** Undefined for a file that is nobody's or cannot be read, which whoever loads it will say. */
export function boardOfFirmware(path = ''): Board | undefined {
  try {
    // A pipe can be read only once.
    const stats = statSync(path);
    if (!stats.isFile() || stats.size > LARGEST_FIRMWARE_BYTES) return undefined;
    const bytes = readFileSync(path);
    return Object.values(BOARDS).find(({ imageSign }) => imageSign && bytes.includes(imageSign));
  } catch {
    return undefined;
  }
}

/**
 * The one that is `named`, or else STATECADE_FIRMWARE unless that is another board's, or else the one
 * that `get` has cached. An empty STATECADE_FIRMWARE means none.
 */
export function firmwarePathFor(board: Board, named?: string): string | undefined {
  if (named !== undefined) return named;
  const usual = process.env.STATECADE_FIRMWARE;
  if (usual !== undefined && (boardOfFirmware(usual) ?? board) === board) return usual;
  return [cachedFirmwarePath(board)].find(existsSync);
}
