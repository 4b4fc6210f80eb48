import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { LogEntry } from '../../node/session/protocol.ts';
import { shortName } from './event-name.ts';

const MOST_ROWS = 100;

/** The newest entry comes first, so that the list needs no scrolling to keep up. */
export function EventLog({ log }: { log: LogEntry[] }): JSX.Element {
  const [hideTicks, setHideTicks] = useState(true);
  const entries = log
    .filter(({ isTick }) => !(hideTicks && isTick))
    .slice(-MOST_ROWS)
    .reverse();
  return (
    <section class="charts-pane charts-log" aria-label="Event log">
      <header>
        <h3>Events</h3>
        <label>
          <input type="checkbox" checked={hideTicks} onChange={() => setHideTicks(!hideTicks)} />
          Hide ticks
        </label>
      </header>
      <ol class="charts-scroll" tabIndex={0} aria-label="Events, newest first">
        {entries.map(({ index, ms, machine, event, state }) => (
          <li key={index} title={`${machine}: ${event} → ${state}`}>
            <time>{(ms / 1000).toFixed(2)}</time> <span>{machine}</span> <b>{shortName(event)}</b> →{' '}
            {state}
          </li>
        ))}
      </ol>
    </section>
  );
}
