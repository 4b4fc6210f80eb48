// What the user has picked to look at.
import { useEffect, useState } from 'preact/hooks';
import type { ActorView } from '../../node/session/protocol.ts';
import { send, subscribe } from '../connection.ts';

/** The machine outlasts the actor, so that a choice still holds in the next round of a game. */
export interface Choice {
  machine: string;
  actor?: string;
  /** Its twins are other actors, and not its later starts. */
  isSpawned?: boolean;
  /** A child of that actor that has no chart. */
  plain?: string;
}

/** The simulator is told, so that it keeps sending the last pictures of those actors. */
export function useChoice(): [Choice | undefined, (choice?: Choice) => void] {
  const [choice, setChoice] = useState<Choice>();
  useEffect(() => {
    const tell = (): void =>
      send({ type: 'pick', actors: [choice?.actor, choice?.plain].flatMap((id) => id ?? []) });
    if (choice) tell();
    return subscribe('hello', tell);
  }, [choice]);
  return [choice, setChoice];
}

/** Which of a chart's actors to show. */
export function actorFor(
  chart: string | undefined,
  everyone: ActorView[],
  choice: Choice | undefined,
  focus: string | undefined,
): ActorView | undefined {
  const candidates = everyone.filter(({ machine }) => machine === chart);
  const picked = candidates.find(({ id }) => id === choice?.actor);
  if (choice?.isSpawned || (picked && (picked.status === 'active' || choice?.plain))) return picked;
  return candidates.find(({ id }) => id === focus) ?? candidates.at(-1);
}
