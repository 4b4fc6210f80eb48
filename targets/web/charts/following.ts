// Chooses the machine to show while the user has not.
import { useEffect, useState } from 'preact/hooks';
import type { ActorView } from '../../node/session/protocol.ts';

/** Longer than the gap between two rounds or lives, each of which is an actor of its own. */
const LINGER_MS = 1200;

/** The actor's ancestors from the root down, and then itself. */
function lineageOf(actor: ActorView, actors: ActorView[]): ActorView[] {
  const parent = actors.find(({ id }) => id === actor.parent);
  return [...(parent ? lineageOf(parent, actors) : []), actor];
}

/** The machines from the root down to the deepest actor that is worth watching. */
const deepestPath = (actors: ActorView[]): string[] =>
  actors
    .filter(({ isBackground, plain }) => !isBackground && !plain)
    .map((actor) => lineageOf(actor, actors))
    // What a screen spawns comes and goes, and is only a part of it.
    .filter((lineage) => !lineage.some(({ spawnedAs }) => spawnedAs))
    .map((lineage) => lineage.map(({ machine }) => machine))
    .reduce((deepest, path) => (path.length >= deepest.length ? path : deepest), []);

/** Moves to a new screen at once, but back up to a parent only if the child stays away. */
export function useFollowedMachine(actors: ActorView[]): string | undefined {
  const path = deepestPath(actors);
  const deepest = path.at(-1);
  const [settled, setSettled] = useState(path);
  const isLingering = deepest !== undefined && settled.slice(0, -1).includes(deepest);

  useEffect(() => {
    if (!isLingering) return setSettled(path);
    const timer = setTimeout(() => setSettled(path), LINGER_MS);
    return () => clearTimeout(timer);
  }, [deepest]);

  return isLingering ? settled.at(-1) : deepest;
}
