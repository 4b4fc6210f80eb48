import { createPicoDevice } from '../../../../../targets/pico/board/virtual/index.ts';
import { FlashMemory } from '../../../../../targets/node/flash-memory.ts';
import { filesOf, WIRING } from './programs.ts';

function boot(code, options = {}) {
  const memory = new FlashMemory();
  const device = createPicoDevice({ files: filesOf(code), setup: WIRING, memory, ...options });
  device.powerOn();
  return device;
}

/** The programs here report a number as the buzzer's tone. */
const SOUND = 'var sound = (n) => analogWrite(new Pin("A8"), 0.5, { freq: n });';

const toneAfter = (ms, code) => {
  const device = boot(SOUND + code);
  device.advance(ms);
  return device.frame().tone;
};

test.each([
  ['new Map()', 'Map is not defined'],
  ['[1].at(0)', 'at is not a function'],
  ['Math.trunc(1)', 'trunc is not a function'],
  ['new Uint8Array(1).copyWithin(0)', 'copyWithin is not a function'],
  ['require("fs")', 'there is no module fs'],
  ['clearTimeout(undefined)', 'Espruino refuses clearTimeout(undefined)'],
  ['digitalWrite(new Pin("B6"), 1)', 'Call USB.setConsole(true)'],
  ['digitalRead(new Pin("B3"))', 'B3 floats'],
  ['require("Storage").write("new", "a")', 'would create, delete or move a file'],
  ['require("Storage").write("statecade.save", "a", 0)', 'would create, delete or move a file'],
  ['require("Storage").erase("statecade.save")', 'would create, delete or move a file'],
  ['[1, 2].forEach(() => require("Storage").write("statecade.save", "a", 4))', 'no 1 erased'],
  ['require("Flash").erasePage(0x08004000)', 'are not free'],
])('%s is an error', (code, message) => {
  expect(() => boot(code)).toThrow(message);
});

test('a write to flash only clears bits', () => {
  const code = `var flash = require("Flash");
    flash.write("\\x0f", 0x08060000);
    flash.write("\\x3c", 0x08060000);
    sound(flash.read(1, 0x08060000)[0]);`;
  expect(toneAfter(0, code)).toBe(0x0c);
});

test('clearTimeout with no id cancels every timer', () => {
  const code = 'sound(1); setTimeout(sound, 5, 2); setInterval(sound, 5, 3); clearTimeout();';
  expect(toneAfter(10, code)).toBe(1);
});

test('clearing a timer that has fired cancels the one that took over its id', () => {
  const code = `setTimeout(() => { setTimeout(sound, 1, 3); clearTimeout(stale); }, 9);
    var stale = setTimeout(sound, 1, 2);`;
  expect(toneAfter(20, code)).toBe(2);
});

test('a busy wait takes no time on the clock that runs the timers', () => {
  const code = 'while (getTime() < 0.1); setTimeout(() => sound(Date.now()), 6.8);';
  expect(toneAfter(7, code)).toBe(7);
});

test('a boot has the seed again, and none of the last one’s variables or timers', () => {
  const code = 'var n; n = n || E.hwRand(); setInterval(() => sound(n *= 10), 10);';
  const device = boot(SOUND + code, { seed: 2 });
  device.advance(25);
  device.powerOn();
  device.advance(15);
  expect(device.frame()).toMatchObject({ ms: 40, tone: 20 });
});
