import { useState } from 'preact/hooks';
import { useNews } from '../connection.ts';

/** What the buzzer sounds now, in hertz. 0 is silence. */
export function useTone(): number {
  const [hertz, setHertz] = useState(0);
  const [isPaused, setPaused] = useState(false);
  useNews('frame', ({ frame }) => setHertz(frame.tone));
  useNews('playback', ({ paused }) => setPaused(paused));
  useNews('lost', () => setHertz(0));
  return isPaused ? 0 : hertz;
}
