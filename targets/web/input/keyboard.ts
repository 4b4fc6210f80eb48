// Keys hold the controls for as long as they are down, so the console's own driver does the
// repeating and tells a long press from a short one.
import { listen } from '../listen.ts';
import { setControls, type Controls } from './controls.ts';

const UP = { y: -1 };
const DOWN = { y: 1 };
const LEFT = { x: -1 };
const RIGHT = { x: 1 };
const PRESS = { pressed: true };

/** By position, so that W A S D is the same four keys on every layout. */
const KEYS: Record<string, Partial<Controls> | undefined> = {
  ...{ ArrowUp: UP, ArrowLeft: LEFT, ArrowDown: DOWN, ArrowRight: RIGHT },
  ...{ KeyW: UP, KeyA: LEFT, KeyS: DOWN, KeyD: RIGHT },
  ...{ Enter: PRESS, NumpadEnter: PRESS, Space: PRESS },
};

const TAKES_EVERY_KEY = 'input:not([type=checkbox]), select, textarea, dialog *';
const TAKES_A_PRESS = 'button, a, summary, input, [role=button]';

export function watchKeyboard(): () => void {
  const held = new Set<string>();

  function update(): void {
    const hands = [...held].map((code) => KEYS[code]);
    const latestPush = hands.findLast((hand) => hand !== PRESS);
    setControls('keyboard', { ...latestPush, pressed: hands.includes(PRESS) });
  }

  function isForPage(event: KeyboardEvent): boolean {
    if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return true;
    if (!(event.target instanceof Element)) return false;
    const isPress = KEYS[event.code] === PRESS;
    return (
      event.target.matches(TAKES_EVERY_KEY) || (isPress && event.target.matches(TAKES_A_PRESS))
    );
  }

  return listen({
    keydown(event) {
      if (!KEYS[event.code] || isForPage(event)) return;
      event.preventDefault();
      held.add(event.code);
      update();
    },
    keyup: ({ code }) => held.delete(code) && update(),
    // The key-up would go to another window.
    blur() {
      held.clear();
      update();
    },
    // A control worked with the mouse hands the keys back, or the next Enter would work it again.
    mouseup({ target }) {
      const focused = document.activeElement;
      if (!(focused instanceof HTMLElement) || !focused.contains(target as Node)) return;
      if (focused.matches(TAKES_A_PRESS) && !focused.closest('dialog')) focused.blur();
    },
  });
}
