import type { JSX } from 'preact';
import { Handheld } from './console/handheld.tsx';
import { Keys } from './console/keys.tsx';
import { LevelPicker } from './level-picker.tsx';
import { LiveCharts } from './live-charts.tsx';
import { Notices } from './notices.tsx';
import { MuteButton } from './sound/mute-button.tsx';
import { StatelyButton } from './stately/stately-button.tsx';
import { Transport } from './transport/transport.tsx';

export const App = (): JSX.Element => (
  <>
    <header class="masthead">
      <h1>Statecade</h1>
      <p>Every screen is a statechart.</p>
      <MuteButton />
      <LevelPicker />
      <StatelyButton />
    </header>
    <main class="workbench">
      <section class="player" aria-label="Console">
        <Handheld />
        <Keys />
      </section>
      <Transport />
      <LiveCharts />
    </main>
    <Notices />
  </>
);
