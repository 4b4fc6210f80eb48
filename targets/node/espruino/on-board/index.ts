// The hardware that is on a board itself, by the globals and modules that the board's record lists.
import type { Interpreter } from '../interpreter.ts';
import { bangleOn } from './bangle.ts';
import { nrfOn } from './nrf.ts';
import { batteryPercent, nothing, objectOf, type Members } from './objects.ts';
import { puckOn } from './puck.ts';
import { screenOn, showMessage } from './screen.ts';
import { wifiOn } from './wifi.ts';

const GLOBALS: Record<string, (boot: Interpreter) => unknown> = {
  g: screenOn,
  NRF: nrfOn,
  Puck: puckOn,
  Bangle: bangleOn,
  Pixl: (boot) =>
    objectOf(boot, 'Pixl', {
      getBatteryPercentage: () => batteryPercent(boot),
      setContrast: nothing,
      setLCDPower: nothing,
    }),
  ESP32: (boot) =>
    objectOf(boot, 'ESP32', { reboot: (boot.globals.E as Members).reboot, setBLE_Debug: nothing }),
};

/** Adds it to an interpreter that has all else. */
export function addOwnHardware(boot: Interpreter): void {
  const { board, globals, modules } = boot;
  for (const [name, make] of Object.entries(GLOBALS))
    if (name in board.globals) globals[name] = make(boot);
  if (modules.has('Wifi')) modules.set('Wifi', wifiOn(boot));

  const utilities: Members = {
    getBattery: () => batteryPercent(boot),
    showMessage: (text: unknown, title?: unknown) => showMessage(boot, text, title),
  };
  for (const name of board.additions?.E ?? [])
    if (name in utilities) (globals.E as Members)[name] = utilities[name];
}
