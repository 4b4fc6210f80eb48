import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { send } from '../connection.ts';

const KEY_STEP_MS = 100;
const KEY_STEPS: Record<string, number | undefined> = {
  ArrowLeft: -KEY_STEP_MS,
  ArrowDown: -KEY_STEP_MS,
  ArrowRight: KEY_STEP_MS,
  ArrowUp: KEY_STEP_MS,
};

const clock = (ms: number): string =>
  `${Math.floor(ms / 60_000)}:${(Math.floor((ms % 60_000) / 10) / 100).toFixed(2).padStart(5, '0')}`;

interface Props {
  nowMs: number;
  fromMs: number;
  toMs: number;
}

export function Timeline({ nowMs, fromMs, toMs }: Props): JSX.Element {
  // Under a finger, the thumb follows it and not the frames that trail behind.
  const [draggedMs, setDragged] = useState<number | undefined>(undefined);
  const ms = draggedMs ?? nowMs;

  function seek(to: number): void {
    send({ type: 'seek', ms: Math.round(Math.min(toMs, Math.max(fromMs, to))) });
  }

  return (
    <div class="timeline">
      <input
        type="range"
        aria-label="Timeline"
        aria-valuetext={clock(ms)}
        min={fromMs}
        max={toMs}
        value={ms}
        style={{ '--played': `${(100 * (ms - fromMs)) / (toMs - fromMs || 1)}%` }}
        onInput={({ currentTarget: { valueAsNumber } }) => {
          setDragged(valueAsNumber);
          seek(valueAsNumber);
        }}
        // Only `input` seeks: by the time of these, a render may have moved the thumb.
        onChange={() => setDragged(undefined)}
        onLostPointerCapture={() => setDragged(undefined)}
        onKeyDown={(event) => {
          const step = KEY_STEPS[event.key];
          if (!step) return;
          event.preventDefault();
          seek(ms + step);
        }}
      />
      <span class="clock">
        <b>{clock(ms)}</b> / {clock(toMs)}
      </span>
    </div>
  );
}
