import type { Key } from 'node:readline';
import type { Control } from '../gestures.ts';

const CONTROLS = new Map<string | undefined, Control>([
  ['up', 'up'],
  ['w', 'up'],
  ['left', 'left'],
  ['a', 'left'],
  ['down', 'down'],
  ['s', 'down'],
  ['right', 'right'],
  ['d', 'right'],
  ['return', 'press'],
  ['enter', 'press'],
  ['space', 'press'],
  ['h', 'hold'],
  ['p', 'power-cycle'],
  ['b', 'power-cycle-held'],
]);

export const controlFor = (key: Key): Control | undefined =>
  key.ctrl ? undefined : CONTROLS.get(key.name);

/** Keys and what they do, as the screen lists them. */
export const LEGEND = [
  ['Arrows, WASD', 'move the stick'],
  ['Enter, Space', 'press'],
  ['H', 'long press'],
  ['P', 'power off and on'],
  ['B', 'same, button held'],
  ['Q', 'quit'],
] as const;

export const SHORT_LEGEND = ['Arrows/WASD Enter', 'H hold  P/B power', 'Q quit'];
