import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { send } from '../connection.ts';

/** Each seek replays the run, so a drag sends only a few a second. */
const SEEK_EVERY_MS = 100;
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
  toMs: number;
}

export function Timeline({ nowMs, toMs }: Props): JSX.Element {
  // Under a finger, the thumb follows it and not the frames that trail behind.
  const [draggedMs, setDragged] = useState<number | undefined>(undefined);
  const lastSeek = useRef(0);
  const ms = draggedMs ?? nowMs;

  function seek(to: number): void {
    lastSeek.current = performance.now();
    send({ type: 'seek', ms: Math.round(Math.min(toMs, Math.max(0, to))) });
  }

  return (
    <div class="timeline">
      <input
        type="range"
        aria-label="Timeline"
        aria-valuetext={clock(ms)}
        min={0}
        max={toMs}
        value={ms}
        style={{ '--played': `${(100 * ms) / (toMs || 1)}%` }}
        onInput={({ currentTarget: { valueAsNumber } }) => {
          setDragged(valueAsNumber);
          if (performance.now() - lastSeek.current > SEEK_EVERY_MS) seek(valueAsNumber);
        }}
        onChange={({ currentTarget }) => {
          seek(currentTarget.valueAsNumber);
          setDragged(undefined);
        }}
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
