// The pins that a machine has used. An input is the user's to set, unless it is a real board's.
import type { JSX } from 'preact';
import type { PinState } from '../../node/espruino/pins.ts';
import { send, useLatest } from '../connection.ts';

function Control({ name, role, isAnalog, value }: PinState): JSX.Element {
  const set = (level: number): void => send({ type: 'pin', name, value: level });
  if (role === 'output') return <span class="lamp" style={{ '--level': value }} />;
  if (!isAnalog) {
    const isHigh = value >= 0.5;
    return (
      <button
        class="button"
        role="switch"
        aria-label={name}
        aria-checked={isHigh}
        onClick={() => set(+!isHigh)}
      >
        {isHigh ? 'High' : 'Low'}
      </button>
    );
  }
  return (
    <input
      type="range"
      aria-label={name}
      min={0}
      max={1}
      step={0.005}
      value={value}
      onInput={({ currentTarget }) => set(currentTarget.valueAsNumber)}
    />
  );
}

export function Pins({ isMirror }: { isMirror?: boolean }): JSX.Element | null {
  const { pins = [] } = useLatest('pins') ?? {};
  if (!pins.length) return null;
  return (
    <section aria-label="Pins">
      <h2>Pins</h2>
      {pins.map((pin) => (
        <div class="pin" key={pin.name} data-pin={pin.name}>
          <b>{pin.name}</b>
          <span>{pin.role}</span>
          <Control {...pin} {...(isMirror && { role: 'output' })} />
          <output>{pin.isAnalog ? Number(pin.value).toFixed(3) : pin.value}</output>
        </div>
      ))}
    </section>
  );
}
