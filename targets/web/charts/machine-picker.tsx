import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';

interface Props {
  machines: string[];
  selected?: string;
  onPick: (machine: string) => void;
}

export function MachinePicker({ machines, selected, onPick }: Props): JSX.Element {
  const byPointer = useRef(false);
  return (
    <select
      aria-label="Machine"
      value={selected}
      onPointerDown={() => (byPointer.current = true)}
      onKeyDown={() => (byPointer.current = false)}
      onChange={({ currentTarget }) => {
        onPick(currentTarget.value);
        // Hands the arrow keys back to the joystick.
        if (byPointer.current) currentTarget.blur();
      }}
    >
      {machines.map((id) => (
        <option key={id} value={id}>
          {id}
        </option>
      ))}
    </select>
  );
}
