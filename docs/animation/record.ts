// Films a scenario: what the console shows and what the player's hands do, at a steady rate.
import type { ConsoleDevice, Frame } from '../../targets/node/device.ts';
import { FlashMemory } from '../../targets/node/flash-memory.ts';
import { createNodeDevice } from '../../targets/node/node-device.ts';
import { parseScenario, perform } from '../../targets/node/scenario/index.ts';
import { CENTRE } from '../../targets/node/stick.ts';
import { defaultSetup } from '../../targets/node/setup.ts';

export const SHOT_MS = 20;
const SEED = 3;
/** A tap is too short to see, so a control is drawn as held for a little longer. */
const LINGER_MS = 120;

export interface Shot extends Pick<Frame, 'lcd' | 'matrix'> {
  /** Each axis from 0 to 1. */
  stick: [number, number];
  pressed: boolean;
}

/** The film begins at the scenario's `show`, so the steps before it can set the scene. */
export function record(scenario: string): Shot[] {
  const device = createNodeDevice({ setup: defaultSetup(), seed: SEED, memory: new FlashMemory() });
  const film: Shot[] = [];
  let stick: Shot['stick'] = [CENTRE, CENTRE];
  let pushedAt = -Infinity;
  let pressedAt = -Infinity;
  const isRecent = (ms: number): boolean => device.clock.now() - ms < LINGER_MS;

  const filmed: ConsoleDevice = {
    powerOn: () => device.powerOn(),
    fault: () => device.fault(),
    frame: () => device.frame(),
    setStick(x, y) {
      device.setStick(x, y);
      if (x === CENTRE && y === CENTRE) return;
      stick = [x, y];
      pushedAt = device.clock.now();
    },
    setButton(pressed) {
      device.setButton(pressed);
      if (pressed) pressedAt = device.clock.now();
    },
    advance(ms) {
      for (let passed = 0; passed < ms; passed++) {
        device.advance(1);
        if (device.clock.now() % SHOT_MS) continue;
        const { lcd, matrix } = device.frame();
        film.push({
          lcd,
          matrix,
          stick: isRecent(pushedAt) ? stick : [CENTRE, CENTRE],
          pressed: isRecent(pressedAt),
        });
      }
    },
  };

  filmed.powerOn();
  for (const step of parseScenario(scenario)) {
    if (perform(filmed, step)) film.length = 0;
  }
  return film;
}
