// Feeds the chart panel. It is the costly part of the page, so it always draws after the console.
import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type { ActorView, LogEntry } from '../node/session/protocol.ts';
import { ChartPanel } from './charts/panel.tsx';
import { send, useNews } from './connection.ts';
import { mergeLog } from './merge-log.ts';

const REST_MS = 40;

interface View {
  actors: ActorView[];
  log: LogEntry[];
  machines: string[];
  nowMs: number;
}

export function LiveCharts(): JSX.Element {
  const [shown, show] = useState<View>({ actors: [], log: [], machines: [], nowMs: 0 });
  const latest = useRef(shown);
  const isDue = useRef(false);

  function update(change: Partial<View>): void {
    latest.current = { ...latest.current, ...change };
    if (isDue.current) return;
    isDue.current = true;
    setTimeout(() => {
      isDue.current = false;
      show(latest.current);
    }, REST_MS);
  }

  useNews('hello', ({ machines }) => update({ machines, log: [] }));
  useNews('actors', ({ actors }) => update({ actors }));
  useNews('frame', ({ frame }) => update({ nowMs: frame.ms }));
  useNews('log', ({ entries, reset }) =>
    update({ log: mergeLog(reset ? [] : latest.current.log, entries) }),
  );

  return (
    <section class="live-charts" aria-label="Live statecharts">
      <ChartPanel {...shown} send={send} />
    </section>
  );
}
