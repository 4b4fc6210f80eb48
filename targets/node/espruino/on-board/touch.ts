// A Bangle.js 2's touch screen and lock, and `Bangle.setUI` over them.
import type { Callback } from '../boot.ts';
import { isObject, type Fields } from '../data.ts';
import type { Emitter } from '../emitter.ts';
import type { Interpreter } from '../interpreter.ts';

/** A finger that has moved this many pixels has swiped, and one that has not has tapped. */
const SWIPE_PIXELS = 30;
/** A tap to the left of this is the first button. */
const MIDDLE = 80;
const BOUNCE_MS = 100;

export const SWIPES = { left: [-1, 0], right: [1, 0], up: [0, -1], down: [0, 1] };

export function gestureOf(dx: number, dy: number): keyof typeof SWIPES | 'tap' {
  if (Math.hypot(dx, dy) < SWIPE_PIXELS) return 'tap';
  if (Math.abs(dx) >= Math.abs(dy)) return dx < 0 ? 'left' : 'right';
  return dy < 0 ? 'up' : 'down';
}

export function followFinger({ circuit }: Interpreter, Bangle: Emitter): void {
  const part = circuit.builtIn('touch');
  if (!part) return;
  let [first, last] = [{ ...part.controls }, { ...part.controls }];
  let told = { x: 0, y: 0, b: 0 };

  part.onSet = (control): void => {
    const { x, y, pressed, locked } = part.controls;
    const before = last;
    last = { ...part.controls };
    if (control === 'locked') return Bangle.emit('lock', !!locked);
    if (!before.pressed) first = last;
    if (locked || !(pressed || before.pressed)) return;
    if (!pressed) {
      const gesture = gestureOf(x - first.x, y - first.y);
      if (gesture === 'tap') Bangle.emit('touch', x < MIDDLE ? 1 : 2, { x, y, type: 0 });
      else Bangle.emit('swipe', ...SWIPES[gesture]);
    }
    if (x === told.x && y === told.y && pressed === told.b) return;
    const [dx, dy] = told.b ? [x - told.x, y - told.y] : [0, 0];
    told = { x, y, b: pressed };
    Bangle.emit('drag', { ...told, dx, dy });
  };
}

/** While it is locked, the button only unlocks it. */
export function unlockByButton({ circuit, gpio, clock, watches }: Interpreter): void {
  const part = circuit.builtIn('touch');
  if (!part) return;
  const button = gpio.named('BTN')!;
  /** Until then a press is taken for a bounce of the one that unlocked it. */
  let quietUntil: number | undefined;

  button.takesEdge = (isDown): boolean => {
    const wasLocked = !!part.controls.locked;
    const isBounce = quietUntil !== undefined && (!isDown || clock.now() < quietUntil);
    const isWaking = wasLocked && isDown;
    quietUntil = isWaking || isBounce ? clock.now() + BOUNCE_MS : undefined;
    if (isWaking) circuit.set('touch', 'locked', 0);
    if (isBounce && !wasLocked)
      for (const watch of watches.values()) if (watch.line === button) watch.isHigh = isDown;
    return wasLocked || isBounce;
  };
}

/** In the mode `clock` the button would open the launcher, which is outside the program. */
export function setUiOn({ globals, lack }: Interpreter, Bangle: () => Emitter): Callback {
  const { setWatch, clearWatch } = globals as Record<string, Callback>;
  let undo: (() => unknown)[] = [];

  return (given) => {
    const options: Fields = isObject(given) ? given : { mode: given };
    const { mode, btn, btnRelease, back, remove } = options;
    const due = undo;
    undo = [];
    for (const step of due) step();
    (globals.g as Record<string, Callback>).reset();
    if (!mode) return;
    if (mode !== 'custom' && mode !== 'clock') lack(`Bangle.setUI's mode ${JSON.stringify(mode)}`);

    for (const event of ['touch', 'drag', 'swipe']) {
      const listener = options[event] as Callback | undefined;
      if (!listener) continue;
      Bangle().on(event, listener);
      undo.push(() => Bangle().removeListener(event, listener));
    }
    const isButtonFree = !btn && !btnRelease && mode !== 'clock' && !options.clock;
    for (const [edge, listener] of Object.entries({
      rising: isButtonFree ? back : btn,
      falling: btnRelease,
    })) {
      if (!listener) continue;
      const id = setWatch(listener, globals.BTN, { edge, repeat: true });
      undo.push(() => clearWatch(id));
    }
    if (remove) undo.push(remove as Callback);
  };
}
