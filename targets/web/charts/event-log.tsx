import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { LogEntry } from '../../node/session/protocol.ts';
import { send, useNews } from '../connection.ts';
import { LogRow } from './log-row.tsx';

interface Props {
  log: LogEntry[];
  /** How many steps have been taken at the moment that is shown. */
  steps: number;
  /** The one that was stepped to, picked or stopped at. */
  current?: LogEntry;
}

/** The newest entry comes first, so that the list needs no scrolling to keep up. */
export function EventLog({ log, steps, current }: Props): JSX.Element {
  const [hideTicks, setHideTicks] = useState(true);
  const list = useRef<HTMLOListElement>(null);
  useNews('hello', () => send({ type: 'hideTicks', on: hideTicks }));

  function toggleTicks(): void {
    setHideTicks(!hideTicks);
    send({ type: 'hideTicks', on: !hideTicks });
  }

  useLayoutEffect(() => {
    const pane = list.current!;
    const row = pane.querySelector<HTMLElement>('.current');
    // `scrollIntoView` would move the whole page too.
    const least = row ? row.offsetTop + row.offsetHeight - pane.clientHeight : 0;
    pane.scrollTop = Math.min(row?.offsetTop ?? 0, Math.max(pane.scrollTop, least));
  }, [current]);

  return (
    <section class="charts-pane charts-log" aria-label="Event log">
      <header>
        <h3>Events</h3>
        <label>
          <input type="checkbox" checked={hideTicks} onChange={toggleTicks} />
          Hide ticks
        </label>
      </header>
      <ol ref={list} class="charts-scroll" aria-label="Events, newest first">
        {log.toReversed().map((entry) => (
          <LogRow
            key={entry.index}
            entry={entry}
            place={entry === current ? 'current' : entry.index < steps ? 'past' : 'future'}
          />
        ))}
      </ol>
    </section>
  );
}
