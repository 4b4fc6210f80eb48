// The bar that controls time: pause, step, speed, the timeline, and the run as a file.
import './transport.css';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Playback } from '../../node/session/protocol.ts';
import { send, useNews } from '../connection.ts';
import { Icon } from '../icon.tsx';
import { Timeline } from './timeline.tsx';

const SPEEDS = [0.25, 0.5, 1, 2, 4, 8];

const BEFORE_THE_RUN: Omit<Playback, 'powered' | 'matrix'> = {
  paused: false,
  speed: 1,
  toMs: 0,
  isReplay: false,
};

export function Transport(): JSX.Element {
  const [now, setNow] = useState({ ...BEFORE_THE_RUN, nowMs: 0 });
  useNews('frame', ({ frame, playback }) => setNow({ ...playback, nowMs: frame.ms }));
  const { paused, speed, isReplay, nowMs, toMs } = now;

  return (
    <section class={isReplay ? 'transport is-replay' : 'transport'} aria-label="Time">
      <div class="replay" role="status">
        {isReplay && (
          <>
            <p>
              <b>This is a replay.</b> Scores and settings are not saved.
            </p>
            <button class="button" onClick={() => send({ type: 'restart' })}>
              Back to my save
            </button>
          </>
        )}
      </div>
      <button class="button primary" onClick={() => send({ type: 'pause', paused: !paused })}>
        <Icon name={paused ? 'play' : 'pause'} /> {paused ? 'Resume' : 'Pause'}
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
      <Timeline nowMs={nowMs} toMs={toMs} />
      <a class="button" href="/run.txt" download title="Download this run for statecade run">
        <Icon name="download" /> Scenario
      </a>
    </section>
  );
}
