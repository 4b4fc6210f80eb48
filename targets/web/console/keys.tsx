import type { JSX } from 'preact';

export const Keys = (): JSX.Element => (
  <ul id="keys" class="keys">
    <li>
      <kbd>←</kbd>
      <kbd>↑</kbd>
      <kbd>↓</kbd>
      <kbd>→</kbd> or <kbd>WASD</kbd> move
    </li>
    <li>
      <kbd>Enter</kbd> or <kbd>Space</kbd> press; hold to leave a game
    </li>
    <li>Pads and tiles can be clicked</li>
  </ul>
);
