// The piezo buzzer: a square wave. Its grille is the mute button.
import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { useNews } from '../connection.ts';
import { listen } from '../listen.ts';

const VOLUME = 0.04;
/** A fade this short is not heard, and takes the click off each note. */
const FADE_SECONDS = 0.003;
const MUTED_KEY = 'statecade.muted';

type Voice = (hertz: number) => void;

function createVoice(): Voice {
  const audio = new AudioContext();
  const wave = new OscillatorNode(audio, { type: 'square' });
  const volume = new GainNode(audio, { gain: 0 });
  wave.connect(volume).connect(audio.destination);
  wave.start();
  return (hertz) => {
    if (hertz) wave.frequency.value = hertz;
    volume.gain.setTargetAtTime(hertz ? VOLUME : 0, audio.currentTime, FADE_SECONDS);
    if (hertz && audio.state === 'suspended') void audio.resume();
  };
}

export function Buzzer(): JSX.Element {
  const [isMuted, setMuted] = useState(() => localStorage.getItem(MUTED_KEY) === 'true');
  const [hertz, setHertz] = useState(0);
  const voice = useRef<Voice | undefined>(undefined);

  // A note held through a pause, or past the server's end, would never stop.
  useNews('frame', ({ frame, playback }) => setHertz(playback.paused ? 0 : frame.tone));
  useNews('lost', () => setHertz(0));

  // Browsers allow sound only after a gesture.
  useLayoutEffect(() => {
    const wake = (): void => void (voice.current ??= createVoice());
    return listen({ keydown: wake, pointerup: wake });
  }, []);
  useLayoutEffect(() => voice.current?.(isMuted ? 0 : hertz), [hertz, isMuted]);

  function toggle(): void {
    localStorage.setItem(MUTED_KEY, String(!isMuted));
    setMuted(!isMuted);
  }

  return (
    <button
      class="buzzer"
      role="switch"
      aria-label="Sound"
      aria-checked={!isMuted}
      onClick={toggle}
    >
      {isMuted ? 'Muted' : 'Sound'}
      <span class={hertz && !isMuted ? 'grille sounding' : 'grille'} />
    </button>
  );
}
