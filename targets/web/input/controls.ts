// Merges every hand on the console into one stick and one button, and tells the server of changes.
import { send } from '../connection.ts';

export interface Controls {
  /** -1, 0 or 1, from the left and from the top. */
  x: number;
  y: number;
  pressed: boolean;
}

type Source = 'keyboard' | 'gamepad' | 'stick' | 'button';

export const AT_REST: Controls = { x: 0, y: 0, pressed: false };

const sources = new Map<Source, Partial<Controls>>();
const listeners = new Set<(controls: Controls) => void>();
let current = AT_REST;

/** What is left out is let go. */
export function setControls(source: Source, held: Partial<Controls>): void {
  sources.set(source, held);
  const all = [...sources.values()];
  const { x = 0, y = 0 } = all.find((hand) => hand.x || hand.y) ?? {};
  const pressed = all.some((hand) => hand.pressed);
  const hasMoved = x !== current.x || y !== current.y;
  const hasClicked = pressed !== current.pressed;
  if (hasMoved) send({ type: 'stick', x: (x + 1) / 2, y: (y + 1) / 2 });
  if (hasClicked) send({ type: 'button', pressed });
  if (!hasMoved && !hasClicked) return;
  current = { x, y, pressed };
  for (const listener of listeners) listener(current);
}

/** Returns a function that ends the subscription. */
export function onControls(listener: (controls: Controls) => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}
