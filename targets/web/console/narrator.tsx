// Reads the LCD out to a screen reader, at a pace that speech can keep up with.
import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { useNews } from '../connection.ts';
import { onControls } from '../input/controls.ts';

const SETTLE_MS = 400;
/** A blinking cursor goes back and forth between two texts, and each is read only once. */
const REMEMBERED = 2;

export function Narrator(): JSX.Element {
  const [spoken, speak] = useState('');
  const state = useRef({ text: '', recent: [] as string[], isDue: false }).current;

  // After a move of the player's own, going back to the last text is news.
  useLayoutEffect(() => onControls(() => (state.recent = [])), []);

  useNews('frame', ({ frame }) => {
    state.text = frame.lcd.join(' ').replace(/ +/g, ' ').trim();
    if (state.isDue || state.recent.includes(state.text)) return;
    state.isDue = true;
    setTimeout(() => {
      state.isDue = false;
      if (state.recent.includes(state.text)) return;
      state.recent = [...state.recent, state.text].slice(-REMEMBERED);
      speak(state.text);
    }, SETTLE_MS);
  });

  return (
    <p class="narrator" role="status">
      {spoken}
    </p>
  );
}
