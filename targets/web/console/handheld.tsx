import './handheld.css';
import './displays.css';
import type { JSX } from 'preact';
import { Grille } from './grille.tsx';
import { Joystick } from './joystick.tsx';
import { Lcd } from './lcd.tsx';
import { Matrix } from './matrix.tsx';
import { MatrixSwitch, PowerSwitch } from './switches.tsx';

export const Handheld = (): JSX.Element => (
  <div class="handheld">
    {/* As an application it gets the arrow keys, which a screen reader would otherwise keep. */}
    <div class="case" role="application" aria-label="Handheld" aria-describedby="keys" tabIndex={0}>
      <div class="top-edge">
        <PowerSwitch />
        <MatrixSwitch />
      </div>
      <div class="bezel">
        <Lcd />
        <Matrix />
      </div>
      <div class="brand" aria-hidden="true">
        Statecade
        <Grille />
      </div>
      <Joystick />
    </div>
  </div>
);
