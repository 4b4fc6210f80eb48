// The program on the Pico. The build replaces XState with compiled charts and a small runtime.
// First, so that a game's top-level code finds `console` silenced.
import { keepError, tapped, wasTyped } from './debugging.ts';
import {
  axes,
  content,
  games,
  hasOwnGames,
  matrix as matrixKind,
  orientation,
  ownKeys,
  pins,
  version,
} from 'statecade:setup';
import { createActor } from 'xstate';
import { createBuzzer } from '../../../drivers/buzzer.ts';
import { createJoystickPort } from '../../../drivers/espruino/analog-joystick.ts';
import { createSaveFlash } from '../../../drivers/espruino/flash.ts';
import { createHd44780 } from '../../../drivers/espruino/hd44780.ts';
import { createMax7219 } from '../../../drivers/espruino/max7219.ts';
import { createPiezo } from '../../../drivers/espruino/piezo.ts';
import { skipRepeats } from '../../../drivers/espruino/skip-repeats.ts';
import { createWs2812 } from '../../../drivers/espruino/ws2812.ts';
import { buzzer, connect, lcd, matrix } from '../../../drivers/hardware.ts';
import { watchJoystick, whatIsHeld } from '../../../drivers/joystick.ts';
import { withOwnKeys } from '../../../drivers/save/own-keys.ts';
import { createStore } from '../../../drivers/save/store.ts';
import type { Timers } from '../../../drivers/timers.ts';
import { insert } from '../../../machines/cartridge.ts';
import { createConsole, type Boot } from '../../../machines/console.ts';
import { random } from './random.ts';

/** Well above the longest honest wait, building the fullest level, even if the watchdog's clock runs fast. */
const WATCHDOG_SECONDS = 15;

const consoleMachine = createConsole(games);

// Without USB the serial console would take B6 and B7, which are LCD data lines.
USB.setConsole(true);

const poweredAt = getTime();
const timers = {
  setTimeout: tapped(setTimeout),
  setInterval: tapped(setInterval),
  clearTimeout: tapped(clearTimeout),
} as unknown as Timers;

content.games = games;
insert(content);
connect({
  // The kind is a constant, so the build drops the other adapter.
  matrix:
    matrixKind === 'ws2812' ? createWs2812(pins, orientation) : createMax7219(pins, orientation),
  buzzer: createBuzzer(createPiezo(pins), timers),
  // A constant too: a console of built-in games has none.
  store: ownKeys
    ? withOwnKeys(createStore(createSaveFlash()), ownKeys)
    : createStore(createSaveFlash()),
  lcd: createHd44780(pins, poweredAt),
  random,
  now: Date.now,
});

// The built-in games write only what has changed.
if (hasOwnGames) skipRepeats(lcd);

/* eslint-disable @typescript-eslint/unbound-method -- the adapters are closures */
lcd.show = tapped(lcd.show, 'show');
lcd.print = tapped(lcd.print, 'print');
matrix.show = tapped(matrix.show, 'leds');
/* eslint-enable @typescript-eslint/unbound-method */

// After `E.hwRand` in random.ts, which needs the ADC to itself.
const joystick = createJoystickPort(pins, axes);

function start(input: Boot): void {
  const actor = createActor(consoleMachine, { input });
  watchJoystick(
    joystick,
    timers,
    tapped((event) => actor.send(event), 'send'),
  );
  actor.start();
}

// Every actor lives on timers and the button's watch, so without those the failed console is gone.
process.on('uncaughtException', (error) => {
  if (wasTyped(error)) throw error;
  keepError(error);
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
