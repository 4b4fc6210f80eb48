// The program on the Pico. The build replaces XState with compiled charts and a small runtime.
import { axes, content, games, matrix, orientation, pins } from 'statecade:setup';
import { createActor } from 'xstate';
import { createBuzzer } from '../../../drivers/buzzer.ts';
import { createRandom } from '../../../drivers/chance.ts';
import { createJoystickPort } from '../../../drivers/espruino/analog-joystick.ts';
import { createSaveFlash } from '../../../drivers/espruino/flash.ts';
import { createHd44780 } from '../../../drivers/espruino/hd44780.ts';
import { createMax7219 } from '../../../drivers/espruino/max7219.ts';
import { createPiezo } from '../../../drivers/espruino/piezo.ts';
import { createWs2812 } from '../../../drivers/espruino/ws2812.ts';
import { connect } from '../../../drivers/hardware.ts';
import { watchJoystick } from '../../../drivers/joystick.ts';
import { createStore } from '../../../drivers/save/store.ts';
import type { Timers } from '../../../drivers/timers.ts';
import { insert } from '../../../machines/cartridge.ts';
import { createConsole } from '../../../machines/console.ts';

const consoleMachine = createConsole(games);

// Without USB the serial console would take B6 and B7, which are LCD data lines.
USB.setConsole(true);

const timers = { setTimeout, setInterval, clearTimeout } as unknown as Timers;
const joystick = createJoystickPort(pins, axes);

content.games = games;
insert(content);
connect({
  lcd: createHd44780(pins),
  // The kind is a constant, so the build drops the other adapter.
  matrix: matrix === 'ws2812' ? createWs2812(pins, orientation) : createMax7219(pins, orientation),
  buzzer: createBuzzer(createPiezo(pins), timers),
  store: createStore(createSaveFlash()),
  random: createRandom(E.hwRand()),
  now: Date.now,
});

const actor = createActor(consoleMachine, { input: { buttonHeld: joystick.isPressed() } });
watchJoystick(joystick, timers, (event) => actor.send(event));
actor.start();
