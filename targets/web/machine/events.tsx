// A button for each of a machine's events, with the fields that go with it.
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { MachineView } from '../../node/session/protocol.ts';
import { accepts } from '../accepts.ts';
import { send, useLatest } from '../connection.ts';
import { JsonForm } from '../json-form.tsx';

function sendEvent(type: string, fields: unknown = {}): string | void {
  if (!type || type.endsWith('*')) return 'Give the whole name of an event.';
  if (typeof fields !== 'object' || !fields || Array.isArray(fields)) {
    return 'Give the fields as an object, such as {"to": 21}.';
  }
  send({ type: 'send', event: { ...fields, type } });
}

/** For a wildcard, and for an event that the chart does not name. */
function OtherEvent({ wildcard = '' }: { wildcard?: string }): JSX.Element {
  const [type, setType] = useState(wildcard.replace(/\*$/, ''));
  return (
    <JsonForm
      label="Payload of the other event"
      initial={undefined}
      placeholder="{ }"
      onSubmit={(fields) => sendEvent(type.trim(), fields)}
    >
      <input
        class="type"
        aria-label="Another event"
        placeholder="another event"
        autocapitalize="off"
        value={type}
        onInput={({ currentTarget }) => setType(currentTarget.value)}
      />
      <button class="button">Send</button>
    </JsonForm>
  );
}

export function Events({ events }: Pick<MachineView, 'events'>): JSX.Element {
  const root = useLatest('actors')?.actors.find(({ parent }) => !parent);
  const named = events.filter(({ type }) => !type.endsWith('*'));
  return (
    <section aria-label="Events to send">
      <h2>Events</h2>
      {named.map(({ type, ...fields }, index) => (
        <JsonForm
          key={`${type} ${named.slice(0, index).filter((one) => one.type === type).length}`}
          label={`Payload of ${type}`}
          initial={Object.keys(fields).length ? fields : undefined}
          placeholder="{ }"
          onSubmit={(edited) => sendEvent(type, edited)}
        >
          <button
            class={accepts(root, type) ? 'button event' : 'button event idle'}
            title={accepts(root, type) ? undefined : 'No active state has a transition for it'}
          >
            {type}
          </button>
        </JsonForm>
      ))}
      <OtherEvent wildcard={events.find(({ type }) => type.endsWith('*'))?.type} />
    </section>
  );
}
