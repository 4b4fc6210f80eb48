import { readFileSync } from 'node:fs';
import { createGraphics } from '../../../../targets/node/espruino/graphics/index.ts';
import { defaultSetup } from '../../../../targets/node/setup.ts';
import { FirmwareBoard } from '../../../../targets/pico/board/firmware/board.ts';
import { ask } from '../../../../targets/pico/board/firmware/console.ts';
import { onFirmware } from '../../../support/firmware.ts';

/** What each snippet gave on the Pico's 2v29. */
const CASES = JSON.parse(readFileSync('test/targets/node/espruino/graphics.json', 'utf8'));

const wrap = (code) => `(function(){var g,bytes=g=>btoa(g.buffer);return ${code}})()`;

const refuse = (what) => {
  throw new Error(`Refused: ${what}`);
};

function onMock(code) {
  const base64 = (buffer) => Buffer.from(new Uint8Array(buffer)).toString('base64');
  const run = new Function('Graphics', 'btoa', `return ${wrap(code)}`);
  return JSON.parse(JSON.stringify(run(createGraphics(refuse), base64)));
}

const screen = (width = 8, height = 8) =>
  createGraphics(refuse).createArrayBuffer(width, height, 1);

test.each(CASES)('as on the board: $title', ({ code, gives }) => {
  expect(onMock(code)).toEqual(gives);
});

onFirmware('Graphics', (image) => {
  let board;
  beforeAll(() => {
    board = new FirmwareBoard({ image, wiring: defaultSetup(), usb: true });
    board.powerOn();
    board.run(1500);
  });
  afterAll(() => board.close());

  test.each(CASES)('as recorded: $title', ({ code, gives }) => {
    expect(ask(board, wrap(code))).toEqual(gives);
  });
});

const PRINTABLE = Array.from({ length: 94 }, (_, at) => String.fromCharCode(33 + at));

test('each printable character has a picture of its own', () => {
  const pictures = ['', ...PRINTABLE].map((it) => new Uint8Array(screen().drawString(it).buffer));
  expect(new Set(pictures.map(String)).size).toBe(PRINTABLE.length + 1);
});

test.each(['4x6', '4x6:3', 'Vector:10', 'Vector:31'])(
  'letters in %s keep to their room',
  (font) => {
    for (const letter of [...PRINTABLE, ...(font.startsWith('V') ? '°éß' : '')]) {
      const g = screen(64, 64).setFont(font).drawString(letter, 8, 8);
      const { x1, y1, x2, y2 } = g.getModified();
      expect(Math.min(x1, y1)).toBeGreaterThanOrEqual(8);
      expect(x2).toBeLessThan(8 + g.stringWidth(letter));
      expect(y2).toBeLessThan(8 + g.getFontHeight());
    }
  },
);

test('a wide character takes the room of its bytes', () => {
  expect(screen().stringWidth('€')).toBe(12);
});

test('what a program adds to the prototype is gone at the next boot', () => {
  createGraphics(refuse).prototype.setFontMine = () => {};
  expect(screen().setFontMine).toBeUndefined();
});

test('what is not simulated is refused by name, unless a module brings its own', () => {
  const g = screen();
  expect(() => g.floodFill(1, 1)).toThrow(/Refused: .*floodFill/);
  expect(() => g.drawString('a\0\x01\x01\x01\x80')).toThrow('Refused: An image inside a string');
  g.dump = () => 'mine';
  expect(g.dump()).toBe('mine');
});
