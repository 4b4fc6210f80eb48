import type { JSX } from 'preact';

export const Keys = (): JSX.Element => (
  <ul id="keys" class="keys">
    <li class="for-keyboard">
      <kbd>←</kbd>
      <kbd>↑</kbd>
      <kbd>↓</kbd>
      <kbd>→</kbd> or <kbd>WASD</kbd> move
    </li>
    <li class="for-keyboard">
      <kbd>Enter</kbd> or <kbd>Space</kbd> press; hold to leave a game
    </li>
    <li>Pads and tiles can be clicked or tapped</li>
  </ul>
);
