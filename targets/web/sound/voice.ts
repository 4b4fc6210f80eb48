// The piezo buzzer: a square wave.
import { useLayoutEffect, useRef } from 'preact/hooks';
import { listen } from '../listen.ts';

const VOLUME = 0.04;
/** A fade this short is not heard, and takes the click off each note. */
const FADE_SECONDS = 0.003;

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

export function useVoice(hertz: number): void {
  const voice = useRef<Voice | undefined>(undefined);
  // Browsers allow sound only after a gesture.
  useLayoutEffect(() => {
    const wake = (): void => void (voice.current ??= createVoice());
    return listen({ keydown: wake, pointerup: wake });
  }, []);
  useLayoutEffect(() => voice.current?.(hertz), [hertz]);
}
