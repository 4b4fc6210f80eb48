// The stick and its button on the case, for mouse and touch. They move with the other inputs too.
import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { AT_REST, onControls, setControls } from '../input/controls.ts';
import { watchGamepads } from '../input/gamepad.ts';
import { watchKeyboard } from '../input/keyboard.ts';

/** The share of the stick's well, around its centre, in which a finger pushes nowhere. */
const SLACK = 0.1;

/** Not a click that asks for a menu: with the right button, or on a Mac with Control. */
const isPlain = ({ button, ctrlKey }: PointerEvent): boolean => button === 0 && !ctrlKey;

function push(event: PointerEvent): void {
  const well = event.currentTarget as HTMLElement;
  if (event.type === 'pointerdown' && isPlain(event)) well.setPointerCapture(event.pointerId);
  if (!well.hasPointerCapture(event.pointerId)) return;
  const { left, top, width, height } = well.getBoundingClientRect();
  const x = (event.clientX - left) / width - 0.5;
  const y = (event.clientY - top) / height - 0.5;
  const along = (axis: number, other: number): number =>
    Math.abs(axis) > Math.max(SLACK, Math.abs(other)) ? Math.sign(axis) : 0;
  setControls('stick', { x: along(x, y), y: along(y, x) });
}

function press(event: PointerEvent): void {
  if (!isPlain(event)) return;
  (event.currentTarget as HTMLElement).setPointerCapture(event.pointerId);
  setControls('button', { pressed: true });
}

export function Joystick(): JSX.Element {
  const [{ x, y, pressed }, show] = useState(AT_REST);
  useLayoutEffect(() => onControls(show), []);
  useLayoutEffect(watchKeyboard, []);
  useLayoutEffect(watchGamepads, []);

  return (
    <div class="controls" onContextMenu={(event) => event.preventDefault()}>
      <div
        class="stick"
        onPointerDown={push}
        onPointerMove={push}
        onLostPointerCapture={() => setControls('stick', {})}
      >
        <span class="cap" style={{ translate: `${x * 24}% ${y * 24}%` }} />
      </div>
      <div
        class={pressed ? 'fire down' : 'fire'}
        onPointerDown={press}
        onLostPointerCapture={() => setControls('button', {})}
      >
        <span class="cap" />
        <span>
          Press <small>Hold to leave</small>
        </span>
      </div>
    </div>
  );
}
