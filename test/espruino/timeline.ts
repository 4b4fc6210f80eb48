// A scenario as the prelude needs it: for each boot, the levels on the input pins over time.
import type { Wiring } from '../../targets/pico/board/virtual/circuit.ts';
import { Joystick, type Thumbs } from '../../targets/pico/board/chips/joystick.ts';
import { FAULT, type Device, type Frame } from '../../targets/node/device.ts';
import { parseScenario, perform } from '../../targets/node/scenario/index.ts';

export interface Timeline {
  /** When the power came on. */
  now: number;
  /** The level of each input pin at that time. */
  inputs: Record<string, number>;
  /** Calls to the prelude's `harness`. */
  script: string;
}

export function recordTimelines(scenario: string, { pins, axes }: Wiring): Timeline[] {
  const timelines: Timeline[] = [];
  const thumbs: Thumbs = { x: 0.5, y: 0.5, pressed: false };
  const joystick = new Joystick(pins, axes, thumbs);
  let now = 0;

  const call = (method: string, ...args: unknown[]): void => {
    timelines.at(-1)!.script += `harness.${method}(${JSON.stringify(args).slice(1, -1)});\n`;
  };
  const change = (movement: Partial<Thumbs>): void => {
    const before = joystick.levels();
    Object.assign(thumbs, movement);
    for (const [pin, level] of Object.entries(joystick.levels())) {
      if (level === before[pin]) continue;
      call('set', pin, level);
      if (pin === pins.joystickButton) call('edge');
    }
  };

  const recorder: Device = {
    powerOn: () => timelines.push({ now, inputs: joystick.levels(), script: ';' }),
    fault: () => call('fault', FAULT.message),
    setStick: (x, y) => change({ x, y }),
    setButton: (pressed) => change({ pressed }),
    advance(ms) {
      now += ms;
      call('advance', ms);
    },
    frame() {
      call('frame');
      return {} as Frame;
    },
  };

  recorder.powerOn();
  // An `expect` is checked later, against the frame that is asked for here.
  for (const step of parseScenario(scenario)) {
    perform(recorder, step.type === 'expect' ? { type: 'show' } : step);
  }
  return timelines;
}
