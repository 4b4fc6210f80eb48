import type { ComponentChildren, JSX } from 'preact';
import { useRef } from 'preact/hooks';

interface Props {
  label: string;
  onHold: (isHeld: boolean) => void;
  children: ComponentChildren;
}

const KEYS = [' ', 'Enter'];

/** It is down for as long as the pointer or a key holds it. */
export function HeldButton({ label, onHold, children }: Props): JSX.Element {
  const held = useRef(false);

  function hold(isHeld: boolean): void {
    if (held.current !== isHeld) onHold((held.current = isHeld));
  }

  return (
    <button
      class="held-button"
      aria-label={label}
      title="Hold to press"
      onPointerDown={({ button, currentTarget, pointerId }) => {
        if (button !== 0) return;
        currentTarget.setPointerCapture(pointerId);
        hold(true);
      }}
      onLostPointerCapture={() => hold(false)}
      onKeyDown={({ key }) => KEYS.includes(key) && hold(true)}
      onKeyUp={({ key }) => KEYS.includes(key) && hold(false)}
      // The key-up would go elsewhere.
      onBlur={() => hold(false)}
      // A finger that stays would open a menu.
      onContextMenu={(event) => held.current && event.preventDefault()}
    >
      {children}
    </button>
  );
}
