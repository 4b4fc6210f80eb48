import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { ConsoleView, MachineView } from '../node/session/protocol.ts';
import { useNews } from './connection.ts';
import { Handheld } from './console/handheld.tsx';
import { Keys } from './console/keys.tsx';
import { LevelList } from './level-list.tsx';
import { LevelPicker } from './level-picker.tsx';
import { LiveCharts } from './live-charts.tsx';
import { MachinePanel } from './machine/panel.tsx';
import { Notices } from './notices.tsx';
import { MuteButton } from './sound/mute-button.tsx';
import { StatelyButton } from './stately/stately-button.tsx';
import { ReplayBanner } from './transport/replay-banner.tsx';
import { Transport } from './transport/transport.tsx';

export function App(): JSX.Element {
  // There is none while the user's files have yet to load.
  const [view, setView] = useState<ConsoleView | MachineView | undefined>(undefined);
  useNews('hello', () => setView(undefined));
  useNews('console', setView);
  useNews('machine', setView);

  return (
    <>
      <header class="masthead">
        <h1>Statecade</h1>
        <p>{view?.type === 'machine' ? view.file : 'Every screen is a statechart.'}</p>
        {view?.type === 'console' && (
          <>
            <MuteButton />
            <LevelPicker />
            <LevelList names={view.levels} />
          </>
        )}
        <StatelyButton />
      </header>
      <main class="workbench" data-subject={view?.type ?? 'none'}>
        {view?.type === 'console' && (
          <section class="player" aria-label="Console">
            <Handheld />
            <Keys />
          </section>
        )}
        {view?.type === 'machine' && <MachinePanel view={view} />}
        <Transport />
        <ReplayBanner hasSave={view?.type === 'console'} />
        <LiveCharts isConsole={view?.type === 'console'} />
        <Notices />
      </main>
    </>
  );
}
