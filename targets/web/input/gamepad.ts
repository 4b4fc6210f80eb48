// Gamepads in the standard layout: the left stick or the D-pad, and any face button.
import { listen } from '../listen.ts';
import { setControls, type Controls } from './controls.ts';

const DEAD_ZONE = 0.5;
const FACE_BUTTONS = [0, 1, 2, 3];
const [PAD_UP, PAD_DOWN, PAD_LEFT, PAD_RIGHT] = [12, 13, 14, 15];

function read({ axes, buttons }: Gamepad): Controls {
  const isDown = (index: number): boolean => buttons[index]?.pressed ?? false;
  const x = (axes[0] ?? 0) + Number(isDown(PAD_RIGHT)) - Number(isDown(PAD_LEFT));
  const y = (axes[1] ?? 0) + Number(isDown(PAD_DOWN)) - Number(isDown(PAD_UP));
  const pushed = (axis: number): number => (Math.abs(axis) > DEAD_ZONE ? Math.sign(axis) : 0);
  const pressed = FACE_BUTTONS.some(isDown);
  return Math.abs(x) > Math.abs(y)
    ? { x: pushed(x), y: 0, pressed }
    : { x: 0, y: pushed(y), pressed };
}

/** Gamepads have no events for their controls, so they are polled while one is plugged in. */
export function watchGamepads(): () => void {
  let request = 0;

  function poll(): void {
    cancelAnimationFrame(request);
    const hands = navigator.getGamepads().flatMap((pad) => (pad ? read(pad) : []));
    setControls('gamepad', hands.find(({ x, y, pressed }) => x || y || pressed) ?? {});
    if (hands.length) request = requestAnimationFrame(poll);
  }

  const stopListening = listen({ gamepadconnected: poll, blur: () => setControls('gamepad', {}) });
  return () => {
    stopListening();
    cancelAnimationFrame(request);
  };
}
