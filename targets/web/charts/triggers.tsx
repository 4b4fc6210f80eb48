import type { JSX } from 'preact';
import type { Control } from '../../node/gestures.ts';
import type { ActorView } from '../../node/session/protocol.ts';
import { accepts } from '../accepts.ts';
import { send } from '../connection.ts';
import { shortName } from './event-name.ts';

const JOYSTICK: Record<string, Control> = {
  'stick.up': 'up',
  'stick.down': 'down',
  'stick.left': 'left',
  'stick.right': 'right',
  'button.press': 'press',
  'button.hold': 'hold',
};

/** All six are always offered, since the one that takes an event may be the shown actor's parent. */
export const JoystickEvents = ({ actor }: { actor?: ActorView }): JSX.Element => (
  <div class="charts-triggers" role="group" aria-label="Events">
    {Object.entries(JOYSTICK).map(([event, control]) => (
      <button
        type="button"
        key={event}
        class={accepts(actor, event) ? undefined : 'idle'}
        title={accepts(actor, event) ? undefined : 'This chart has no transition for it now'}
        onClick={() => send({ type: 'tap', control })}
      >
        {event}
      </button>
    ))}
  </div>
);

export const Timers = ({ actor, nowMs }: { actor?: ActorView; nowMs: number }): JSX.Element => (
  <div class="charts-triggers charts-timers" role="group" aria-label="Timers">
    {!actor?.timers.length && <span class="charts-empty">No timer is running.</span>}
    {actor?.timers.map(({ event, dueMs }, index) => (
      <button
        type="button"
        key={index}
        title="Pause, and skip to the moment when this timer fires"
        onClick={() => send({ type: 'fireTimer', actor: actor.id, event })}
      >
        {shortName(event)}{' '}
        <time aria-hidden="true">{(Math.max(0, dueMs - nowMs) / 1000).toFixed(2)} s</time>
      </button>
    ))}
  </div>
);
