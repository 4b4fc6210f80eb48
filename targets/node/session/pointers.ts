import type { AnyActorRef } from 'xstate';
import type { Tap } from '../../../machines/game-host.ts';
import { machineOf, runningUnder, snapshotOf } from '../../../tools/debugger/actor-tree.ts';
import { HOSTS } from '../hosts.ts';

/** What the running game makes of a click on this LED. */
export const tapsAt = (root: AnyActorRef, x: number, y: number): Tap[] =>
  runningUnder(root).flatMap((actor) => {
    const host = Object.values(HOSTS).find((it) => it?.game.machine.id === machineOf(actor)!.id);
    return host?.tapsFor?.(x, y, snapshotOf(actor)) ?? [];
  });
