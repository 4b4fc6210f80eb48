// A small program that uses every adapter and no machine. It draws what the stick and the button
// do, and counts presses in the store.
import { createJoystickPort } from '../../../../../drivers/espruino/analog-joystick.ts';
import { createSaveFlash } from '../../../../../drivers/espruino/flash.ts';
import { createHd44780 } from '../../../../../drivers/espruino/hd44780.ts';
import { createMax7219 } from '../../../../../drivers/espruino/max7219.ts';
import { createPiezo } from '../../../../../drivers/espruino/piezo.ts';
import { createStore } from '../../../../../drivers/save/store.ts';
import type { Wiring } from '../../../../../targets/pico/board/virtual/circuit.ts';

declare const WIRING: Wiring;

USB.setConsole(true);
const joystick = createJoystickPort(WIRING.pins, WIRING.axes);
const lcd = createHd44780(WIRING.pins);
const matrix = createMax7219(WIRING.pins, WIRING.orientation);
const setTone = createPiezo(WIRING.pins);
const store = createStore(createSaveFlash());

// A diagonal of lit cells, among dark cells that carry a tag and hidden cells that are odd.
const HIDDEN = 5;
const cells = new Uint8Array(64).map((_, at) => (at % 9 ? (at % 2 ? HIDDEN : 0x40) : 0x47));

function drawF(): void {
  matrix.paint('\xf0\x80\xc0\x80\x00\x00\x00\x01', 3);
  matrix.set(0, 4, 7);
  matrix.set(2.7, 2.2, 3);
  matrix.clear(7, 7);
  matrix.set(8, 5, 3);
  matrix.set(5, -1, 3);
}

function draw(): void {
  const presses = +store.get('presses');
  lcd.show('\x01\x02\x03\x7e\x7f ' + presses, 'x ' + joystick.x() + ' y ' + joystick.y());
  lcd.print(0, 13, 'cut off, however far past the edge it may run');
  lcd.print(1, 0, '');
  if (joystick.isPressed()) matrix.view({ width: 8, cells: cells }, presses, 0, HIDDEN);
  else drawF();
  matrix.show();
  setTone(joystick.isPressed() ? 440 : 0);
  lcd.setContrast((presses % 9) / 8);
  lcd.setBacklight(1 - (presses % 9) / 8);
  matrix.setBrightness((presses % 9) / 8);
}

joystick.onEdge(() => {
  if (!joystick.isPressed()) store.set('presses', '' + (+store.get('presses') + 1));
  draw();
});
setInterval(draw, 100);
draw();
