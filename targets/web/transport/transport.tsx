// The bar that controls time: pause, step, speed, the timeline, and the run as a file.
import './transport.css';
import type { JSX } from 'preact';
import { send, useLatest } from '../connection.ts';
import { Icon } from '../icon.tsx';
import { Timeline } from './timeline.tsx';

const SPEEDS = [0.25, 0.5, 1, 2, 4, 8];

export function Transport(): JSX.Element {
  const {
    paused,
    speed = 1,
    isPast,
    isReplay,
    ms = 0,
    fromMs = 0,
    toMs = 0,
  } = useLatest('playback') ?? {};

  return (
    <section class={isPast || isReplay ? 'transport is-replay' : 'transport'} aria-label="Time">
      <button class="button primary" onClick={() => send({ type: 'pause', paused: !paused })}>
        <Icon name={paused ? 'play' : 'pause'} /> {paused ? 'Resume' : 'Pause'}
      </button>
      <button
        class="button"
        aria-label="Step back"
        title="Undo the last event"
        onClick={() => send({ type: 'stepBack' })}
      >
        <Icon name="back" /> Back
      </button>
      <button
        class="button"
        title="Run on to the next event"
        onClick={() => send({ type: 'step' })}
      >
        <Icon name="step" /> Step
      </button>
      <div class="speeds" role="group" aria-label="Speed">
        {SPEEDS.map((factor) => (
          <button aria-pressed={factor === speed} onClick={() => send({ type: 'speed', factor })}>
            {String(factor).replace('0.25', '¼').replace('0.5', '½')}×
          </button>
        ))}
      </div>
      <Timeline nowMs={ms} fromMs={fromMs} toMs={toMs} />
      <a class="button" href="run.txt" download title="Download this run for statecade run">
        <Icon name="download" /> Scenario
      </a>
    </section>
  );
}
