import type { JSX } from 'preact';
import type { ActorView, Command } from '../../node/session/protocol.ts';
import { shortName } from './event-name.ts';

interface Props {
  actor?: ActorView;
  nowMs: number;
  send: (command: Command) => void;
}

/** A button for each event that the actor would take now, and for each of its timers. */
export function Triggers({ actor, nowMs, send }: Props): JSX.Element {
  return (
    <div class="charts-triggers" role="group" aria-label="Enabled events and timers">
      {!actor && <span class="charts-empty">Not running</span>}
      {actor?.enabled.map(({ event, control }) => (
        <button type="button" key={event} onClick={() => send({ type: 'tap', control })}>
          {event}
        </button>
      ))}
      {actor?.timers.map(({ event, dueMs }) => (
        <button
          type="button"
          key={event}
          title="Pause, and skip to the moment when this timer fires"
          onClick={() => send({ type: 'fireTimer', actor: actor.id, event })}
        >
          {shortName(event)}{' '}
          <time aria-hidden="true">{(Math.max(0, dueMs - nowMs) / 1000).toFixed(2)} s</time>
        </button>
      ))}
    </div>
  );
}
