// The program on the Pico. The build replaces XState with compiled charts and a small runtime.
import { axes, content, games, matrix, orientation, pins, version } from 'statecade:setup';
import { createActor } from 'xstate';
import { createBuzzer } from '../../../drivers/buzzer.ts';
import { createJoystickPort } from '../../../drivers/espruino/analog-joystick.ts';
import { createSaveFlash } from '../../../drivers/espruino/flash.ts';
import { createHd44780 } from '../../../drivers/espruino/hd44780.ts';
import { createMax7219 } from '../../../drivers/espruino/max7219.ts';
import { createPiezo } from '../../../drivers/espruino/piezo.ts';
import { createWs2812 } from '../../../drivers/espruino/ws2812.ts';
import { buzzer, connect } from '../../../drivers/hardware.ts';
import { watchJoystick, whatIsHeld } from '../../../drivers/joystick.ts';
import { createStore } from '../../../drivers/save/store.ts';
import type { Timers } from '../../../drivers/timers.ts';
import { insert } from '../../../machines/cartridge.ts';
import { createConsole, type Boot } from '../../../machines/console.ts';
import { random } from './chance.ts';

/** Well above the longest honest wait, building the fullest level, even if the watchdog's clock runs fast. */
const WATCHDOG_SECONDS = 15;

const consoleMachine = createConsole(games);

// Without USB the serial console would take B6 and B7, which are LCD data lines.
USB.setConsole(true);

const poweredAt = getTime();
const timers = { setTimeout, setInterval, clearTimeout } as unknown as Timers;

content.games = games;
insert(content);
connect({
  // The kind is a constant, so the build drops the other adapter.
  matrix: matrix === 'ws2812' ? createWs2812(pins, orientation) : createMax7219(pins, orientation),
  buzzer: createBuzzer(createPiezo(pins), timers),
  store: createStore(createSaveFlash()),
  lcd: createHd44780(pins, poweredAt),
  random,
  now: Date.now,
});

// After `E.hwRand` in chance.ts, which needs the ADC to itself.
const joystick = createJoystickPort(pins, axes);

function start(input: Boot): void {
  const actor = createActor(consoleMachine, { input });
  watchJoystick(joystick, timers, (event) => actor.send(event));
  actor.start();
}

// Every actor lives on timers and the button's watch, so without those the failed console is gone.
process.on('uncaughtException', (error) => {
  buzzer.stop();
  (clearTimeout as () => void)();
  clearWatch();
  start({ buttonHeld: false, stickHeld: false, fault: String(error) });
});

// Espruino kicks the watchdog whenever the program is idle, so only a hang lets it bite.
E.enableWatchdog(WATCHDOG_SECONDS);
start(whatIsHeld(joystick));
// The flasher looks for this, to know that the program has booted. Quoted, so that it keeps its name.
(global as Record<string, unknown>)['statecade'] = version;
