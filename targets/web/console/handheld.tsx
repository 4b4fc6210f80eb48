import './handheld.css';
import './displays.css';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { send, useNews } from '../connection.ts';
import { Buzzer } from './buzzer.tsx';
import { Joystick } from './joystick.tsx';
import { Lcd } from './lcd.tsx';
import { Matrix } from './matrix.tsx';

function PowerSwitch(): JSX.Element {
  const [isOn, setOn] = useState(false);
  useNews('frame', ({ playback }) => setOn(playback.powered));
  return (
    <button
      class="power"
      role="switch"
      aria-checked={isOn}
      onClick={() => send({ type: 'power', on: !isOn })}
    >
      <span class="slider" />
      Power
    </button>
  );
}

export const Handheld = (): JSX.Element => (
  <div class="handheld">
    {/* As an application it gets the arrow keys, which a screen reader would otherwise keep. */}
    <div class="case" role="application" aria-label="Handheld" aria-describedby="keys" tabIndex={0}>
      <div class="top-edge">
        <PowerSwitch />
        <Buzzer />
      </div>
      <div class="bezel">
        <Lcd />
        <Matrix />
      </div>
      <div class="brand" aria-hidden="true">
        Statecade
      </div>
      <Joystick />
    </div>
  </div>
);
