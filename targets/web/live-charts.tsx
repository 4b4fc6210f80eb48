// Feeds the chart panel. It is the costly part of the page, so it always draws after the console.
import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { LONGEST_LOG } from '../../tools/debugger/protocol.ts';
import { ChartPanel, type ChartsView } from './charts/panel.tsx';
import { useNews } from './connection.ts';

const REST_MS = 40;

const NOTHING: ChartsView = {
  charts: [],
  actors: [],
  finished: [],
  log: [],
  breakpoints: [],
  tested: undefined,
};

export function LiveCharts({ isConsole }: { isConsole: boolean }): JSX.Element {
  const [shown, show] = useState(NOTHING);
  const latest = useRef(shown);
  const isDue = useRef(false);

  function update(change: Partial<ChartsView>): void {
    latest.current = { ...latest.current, ...change };
    if (isDue.current) return;
    isDue.current = true;
    setTimeout(() => {
      isDue.current = false;
      show(latest.current);
    }, REST_MS);
  }

  useNews('hello', () => update(NOTHING));
  useNews('charts', ({ charts }) => update({ charts }));
  useNews('actors', ({ actors }) => update({ actors }));
  useNews('finished', ({ actors }) => update({ finished: actors }));
  useNews('breakpoints', ({ breakpoints }) => update({ breakpoints }));
  useNews('tested', (tested) => update({ tested }));
  useNews('playback', (playback) => update({ playback }));
  useNews('log', ({ entries, reset }) =>
    update({ log: [...(reset ? [] : latest.current.log), ...entries].slice(-LONGEST_LOG) }),
  );

  return (
    <section class="live-charts" aria-label="Live statecharts">
      <ChartPanel {...shown} isConsole={isConsole} />
    </section>
  );
}
