import { useState } from 'preact/hooks';
import { useNews } from '../connection.ts';

/** What the buzzer sounds now, in hertz. 0 is silence. */
export function useTone(): number {
  const [hertz, setHertz] = useState(0);
  // A note held through a pause, or past the server's end, would never stop.
  useNews('frame', ({ frame, playback }) => setHertz(playback.paused ? 0 : frame.tone));
  useNews('lost', () => setHertz(0));
  return hertz;
}
