// Muting is the browser's, so it stays off the case: the console's one Sound setting is in Settings.
import type { JSX } from 'preact';
import { Icon } from '../icon.tsx';
import { useRemembered } from '../remembered.ts';
import { useTone } from './tone.ts';
import { useVoice } from './voice.ts';

export function MuteButton(): JSX.Element {
  const [isMuted, setMuted] = useRemembered('statecade.muted');
  const hertz = useTone();
  useVoice(isMuted ? 0 : hertz);

  return (
    <button
      class="button"
      title="Silences this tab. The console's own Sound is in its Settings."
      aria-pressed={isMuted}
      onClick={() => setMuted(!isMuted)}
    >
      <Icon name="mute" /> Mute tab
    </button>
  );
}
