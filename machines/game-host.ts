/**
 * A game that can be played with a mouse has a `pointer.ts` in its folder. That exports
 * `tapsFor(x, y, snapshot)`: the taps that a click on LED (x, y) stands for, given the snapshot of
 * the game's actor. No taps means that the click does nothing.
 */
export type Tap = 'up' | 'down' | 'left' | 'right' | 'press';
