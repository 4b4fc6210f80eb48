// One step: who took which event, which guards it tried, what it did and what that changed.
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { LogEntry } from '../../node/session/protocol.ts';
import { send } from '../connection.ts';
import { shortName } from './event-name.ts';

/** Where it stands from the moment that is shown. */
export type Place = 'past' | 'current' | 'future';

const OUTCOMES = { taken: '→', ignored: 'ignored in', failed: 'failed in' };
const LONGEST_PAYLOAD = 60;

function payloadOf({ event, payload }: LogEntry, isWhole: boolean): string {
  // The stick's fields only repeat its name.
  if (payload === undefined || (event.startsWith('stick.') && !isWhole)) return '';
  const text = JSON.stringify(payload);
  return isWhole || text.length <= LONGEST_PAYLOAD ? text : `${text.slice(0, LONGEST_PAYLOAD)}…`;
}

/** The guards and the actions, in the order in which they ran. */
function workOf({ guards: tried, actions }: LogEntry): JSX.Element[] {
  // XState tries a parallel state's eventless guard once for each region.
  const guards = tried.filter((one, at) => JSON.stringify(one) !== JSON.stringify(tried[at - 1]));
  const actionsBetween = (from = 0, to?: number): JSX.Element | false => {
    const names = actions.slice(from, to);
    return names.length > 0 && <span class="actions">/ {names.join(', ')} </span>;
  };
  return [
    ...guards.map(({ name, after, passed }, index) => (
      <>
        {actionsBetween(guards[index - 1]?.after, after)}
        <span class={`guard ${passed ? 'passed' : 'refused'}`}>
          [{name}: {String(passed ?? 'threw')}]
        </span>{' '}
      </>
    )),
    <>{actionsBetween(guards.at(-1)?.after)}</>,
  ];
}

function render(entry: LogEntry, place: Place): JSX.Element {
  const { index, ms, machine, spawnedAs, event, state, outcome, changes } = entry;
  return (
    <li class={place}>
      <button
        type="button"
        aria-current={place === 'current'}
        onClick={() => send({ type: 'showStep', index })}
      >
        <time>{(ms / 1000).toFixed(3)}</time>{' '}
        <span class="actor">{spawnedAs ? `${machine} ${spawnedAs}` : machine}</span>{' '}
        <b>{shortName(event, entry.child)}</b> <span>{payloadOf(entry, place === 'current')}</span>{' '}
        <span class={outcome}>
          {OUTCOMES[outcome]} {state}
        </span>
        <span class="why">
          {workOf(entry)}
          {changes.map(({ path, from, to }) => (
            <>
              <span class="change">{path ? `${path}: ${from} → ${to}` : to}</span>{' '}
            </>
          ))}
        </span>
      </button>
    </li>
  );
}

export const LogRow = ({ entry, place }: { entry: LogEntry; place: Place }): JSX.Element =>
  useMemo(() => render(entry, place), [entry, place]);
