import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { View } from '../node/session/protocol.ts';
import { BoardButtons } from './boards/buttons.tsx';
import { send, useNews } from './connection.ts';
import { Handheld } from './console/handheld.tsx';
import { Keys } from './console/keys.tsx';
import { Icon } from './icon.tsx';
import { LevelList } from './level-list.tsx';
import { LevelPicker } from './level-picker.tsx';
import { LiveCharts } from './live-charts.tsx';
import { MachinePanel } from './machine/panel.tsx';
import { Notices } from './notices.tsx';
import { MuteButton } from './sound/mute-button.tsx';
import { StatelyButton } from './stately/stately-button.tsx';
import { Banner } from './transport/banner.tsx';
import { Transport } from './transport/transport.tsx';
import { reportVisibility } from './visibility.ts';

/** As in phone.css. */
const PHONE = '(width < 900px), (height < 500px)';

function captionFor(view?: View): string {
  const file = view?.type === 'machine' ? view.file : undefined;
  if (view?.isMirror) return `Mirroring ${file ? `${file} on ` : ''}the connected board.`;
  return file ?? 'Every screen is a statechart.';
}

interface Props {
  isSite?: boolean;
  /** It can be played with the debugger hidden. */
  isHandheld?: boolean;
}

export function App({ isSite = false, isHandheld = false }: Props): JSX.Element {
  const [isAlone, setAlone] = useState(isHandheld && matchMedia(PHONE).matches);
  // There is none while the user's files have yet to load.
  const [view, setView] = useState<View | undefined>(undefined);
  useNews('hello', () => setView(undefined));
  useNews('console', setView);
  useNews('machine', setView);
  useLayoutEffect(reportVisibility, []);

  return (
    <>
      <header class="masthead">
        <h1>Statecade</h1>
        <p>{captionFor(view)}</p>
        {view?.type === 'console' && <MuteButton />}
        {view?.type === 'console' && !view.isMirror && !isSite && (
          <>
            <LevelPicker />
            <LevelList names={view.levels} />
          </>
        )}
        {isHandheld && (
          <button class="button" aria-pressed={!isAlone} onClick={() => setAlone(!isAlone)}>
            Debugger
          </button>
        )}
        {view?.type === 'machine' && !view.isMirror && (
          <button
            class="button"
            title="Switch the board off and on. Storage and the timeline are kept."
            onClick={() => send({ type: 'powerCycle' })}
          >
            <Icon name="power" /> Power cycle
          </button>
        )}
        {view?.isMirror && (
          <button class="button" onClick={() => send({ type: 'restart' })}>
            Restart
          </button>
        )}
        {!isAlone && <StatelyButton />}
        <BoardButtons />
      </header>
      <main class="workbench" data-subject={view ? (isAlone ? 'handheld' : view.type) : 'none'}>
        {view?.type === 'console' && (
          <section class="player" aria-label="Console">
            <Handheld />
            {!view.isMirror && <Keys />}
          </section>
        )}
        {view?.type === 'machine' && <MachinePanel view={view} />}
        {!isAlone && <Transport />}
        <Banner view={view} isAlone={isAlone} />
        {/* It stays mounted, since the log is sent only once. */}
        <LiveCharts isConsole={view?.type === 'console'} />
        <Notices />
      </main>
    </>
  );
}
