import { DEFAULT_PINS } from '../../../../../drivers/espruino/wiring.ts';
import { createPicoDevice } from '../../../../../targets/pico/board/virtual/index.ts';
import { FlashMemory } from '../../../../../targets/node/flash-memory.ts';
import { buildRgbDemo, filesOf, rgbWiring } from './programs.ts';
import { lightsAtEachLevel } from './rgb-lights.ts';

function boot(files, setup = rgbWiring()) {
  const device = createPicoDevice({ files, setup, seed: 1, memory: new FlashMemory() });
  device.powerOn();
  return device;
}

describe('the adapter', () => {
  test.each([...Array(16).keys()])('lights every colour as Node does (mounting %i)', (n) => {
    const device = boot(buildRgbDemo(rgbWiring(n)), rgbWiring(n));
    for (const lights of lightsAtEachLevel()) {
      device.advance(100);
      expect(device.rgb()).toEqual(lights);
    }
  });

  test('built for straight rows, shows every second row backwards on a zigzag panel', () => {
    const device = boot(buildRgbDemo(rgbWiring(0)), rgbWiring(8));
    device.advance(100);
    expect(device.frame().matrix.slice(0, 2)).toEqual(['or.o.y.g', '..w.pob.']);
  });
});

describe('the panel', () => {
  const PRELUDE = `var bytes = new Uint8Array(192);
    var write = (name) => require("neopixel").write(new Pin(name), bytes.buffer);
    var send = (name) => (pinMode(new Pin(name), "af_output"), write(name));`;
  const run = (code, setup?) => boot(filesOf(PRELUDE + code), setup);

  test('reads green, red and blue, and reports the brightest LED’s share of the cap', () => {
    const device = run('bytes.set([8, 0, 0, 0, 16, 0, 0, 0, 1, 9, 20, 1]); send("B15");');
    expect(device.frame().matrix[0]).toBe('grbo....');
    expect(device.frame().brightness).toBe(30 / 64);
  });

  test('shows garbage until a frame reaches its own pin', () => {
    const dark = Array(8).fill('........');
    expect(run('send("B5");').frame().matrix).not.toEqual(dark);
    const setup = { ...rgbWiring(), pins: { ...DEFAULT_PINS, matrixDin: 'B5' } };
    expect(run('send("B5");', setup).frame()).toMatchObject({ matrix: dark, brightness: 0 });
  });

  test.each([
    ['send("B13")', 'B13 is no SPI MOSI. Use one of A7, B5, B15.'],
    ['bytes = new Uint8Array(189); send("B15")', 'a frame had 189 bytes. Send 192.'],
    ['bytes.set([22, 22, 21], 189); send("B15")', 'Keep the sum within 64.'],
    ['write("B15")', "Call pinMode(B15, 'af_output') first."],
    ['pinMode(new Pin("A7"), "output"); write("A7")', 'A7 already has another job'],
    ['send("B15"); digitalWrite(new Pin("B15"), 0)', 'B15 already sends to the WS2812s'],
    ['digitalWrite(new Pin("B15"), 1)', 'B15 is driven as a plain pin'],
  ])('refuses %s', (code, message) => {
    expect(() => run(code)).toThrow(message);
  });
});
