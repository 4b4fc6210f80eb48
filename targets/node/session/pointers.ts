// Finds each game's optional pointer.ts by its folder, so that a new game needs no list.
import { existsSync, readdirSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import type { AnyActorRef, AnyMachineSnapshot } from 'xstate';
import type { Game } from '../../../machines/game.ts';
import type { Tap } from '../../../machines/game-host.ts';
import { machineOf, runningUnder, snapshotOf } from '../../../tools/debugger/actor-tree.ts';

type TapsFor = (x: number, y: number, game: AnyMachineSnapshot) => Tap[];

/** By the id of the game's machine. */
export type Pointers = Map<string, TapsFor>;

const GAMES = fileURLToPath(new URL('../../../machines/games/', import.meta.url));

export async function loadPointers(): Promise<Pointers> {
  const pointers: Pointers = new Map();
  for (const folder of readdirSync(GAMES)) {
    if (!existsSync(`${GAMES}${folder}/pointer.ts`)) continue;
    const path = `../../../machines/games/${folder}`;
    const { tapsFor } = (await import(`${path}/pointer.ts`)) as { tapsFor: TapsFor };
    const exported = (await import(`${path}/game.ts`)) as Record<string, Partial<Game>>;
    for (const { machine } of Object.values(exported)) {
      if (machine) pointers.set(machine.id, tapsFor);
    }
  }
  return pointers;
}

/** What the running game makes of a click on this LED. */
export const tapsAt = (pointers: Pointers, root: AnyActorRef, x: number, y: number): Tap[] =>
  runningUnder(root).flatMap(
    (actor) => pointers.get(machineOf(actor)!.id)?.(x, y, snapshotOf(actor)) ?? [],
  );
