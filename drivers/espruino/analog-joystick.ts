// The firmware samples the stick from a timer's interrupt, into a ring for each axis. So a flick
// outlasts any work that delays the poll. That timer also wakes 2v29, which can otherwise sleep
// up to 200 ms past a timeout.
import { POLL_MS, type JoystickPort } from '../joystick.ts';
import { pin } from './pins.ts';
import type { Pins, StickAxes } from './wiring.ts';

/** A power of two. At a sample for each poll, it lasts about two seconds. */
const RING = 64;
const RING_MASK = RING - 1;
const FULL_SCALE = 65536;
/** Marks a sample as read. The ADC's 12 bits are left-aligned, so it never gives this. */
const READ = 1;

/** Two potentiometers, and a button that pulls its pin to ground. Nothing else may use the ADC. */
export function createJoystickPort(pins: Pins, axes: StickAxes): JoystickPort {
  const button = pin(pins.joystickButton);
  const starts: (() => void)[] = [];

  function axis(name: string, inverted: boolean): () => number {
    const wave = new Waveform(RING, { bits: 16 });
    const samples = wave.buffer.fill(READ);
    let reading = analogRead(pin(name)) * FULL_SCALE;
    let at = 0;
    // After work that outlasted the ring, the next sample can be anywhere in it.
    const seek = (): void => {
      port.isStale = true;
      if (E.sum(samples) > RING * READ) while (samples[at] === READ) at = (at + 1) & RING_MASK;
    };
    starts.push(() => wave.startInput(pin(name), 1000 / POLL_MS, { repeat: true }));
    const read = (): number => {
      const sample = samples[at];
      if (sample === READ) seek();
      else {
        reading = sample;
        samples[at] = READ;
        if (samples[(at = (at + 1) & RING_MASK)] !== READ) port.isBehind = true;
      }
      return reading / FULL_SCALE;
    };
    return inverted ? () => 1 - read() : read;
  }

  pinMode(button, 'input_pullup');
  const port: JoystickPort = {
    isBehind: false,
    x: axis(axes.swapped ? pins.joystickY : pins.joystickX, axes.invertX),
    y: axis(axes.swapped ? pins.joystickX : pins.joystickY, axes.invertY),
    isPressed: () => !digitalRead(button),
    onEdge: (callback) => setWatch((edge) => callback(!edge.state, edge.time * 1000), button, true),
  };
  // Together and last, since starting one reads the ADC, which the other's interrupt would spoil.
  starts.forEach((start) => start());
  return port;
}
