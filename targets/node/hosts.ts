// What the games' host/ folders offer.
import type { GameHost, LevelFormat } from '../../machines/game-host.ts';
import * as listed from '../../machines/games/host/index.ts';

/** By the names that the games have in the config file. */
export const HOSTS: Partial<Record<string, GameHost>> = listed;

/** The one game that takes level files. */
export function levelTaker(): { id: string; host: GameHost; format: LevelFormat } {
  const [id, host] = Object.entries(listed).find(([, { levels }]) => levels)!;
  return { id, host, format: host.levels! };
}
