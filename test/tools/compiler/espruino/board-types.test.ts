// The board's types let the build drop safe forms, and must not change what a program does.
import { espruino } from '../../../../tools/compiler/plugins.ts';
import { onFirmware } from '../../../support/firmware.ts';
import { firmwareInterpreter, textFile } from '../../../targets/pico/interpreter/interpreter.ts';
import { project } from '../project.ts';

const SET_UP = `const untyped = (value) => value;
  const spi = new SPI();
  spi.setup({ sck: B3, mosi: B5, miso: B4 });
  pinMode(B4, 'input_pullup');
  const g = Graphics.createArrayBuffer(8, 2, 1).setPixel(0, 0);
  const twin = Graphics.createArrayBuffer(8, 2, 1).setPixel(0, 0);
  const storage = require('Storage');
  const bytes = new OneWire(B1).read(2);
  let before = -1;
  global.spoil = () => before--;`;

/** An expression, and what it gives as JSON. */
const CASES = [
  ['[A0 === A0, A0 === A1, A0 == A0, LED1 === B2, !!A0]', [true, false, true, true, true]],
  ['[[A0, B3].indexOf(B3), [A0, B3].includes(A1)]', [1, false]],
  ['[`${B3}`, "on " + B3, [A0, B3].join(), (A0 || B3) + ""]', ['B3', 'on B3', 'A0,B3', 'A0']],
  ['new Map([[A0, 1], [B3, 2]]).get(B3)', 2],
  ['[g.buffer === twin.buffer, g.buffer === g.buffer]', [false, true]],
  ['[g.buffer.length, g.buffer[0]]', [2, 128]],
  ['[...new Uint8Array(g.buffer)]', [128, 0]],
  ['[bytes.length, bytes[before] === undefined, Array.isArray(bytes)]', [2, true, false]],
  ['[...spi.send([1, 2])].concat(7)', [255, 255, 7]],
  ['spi.send([1, 2]).map((byte) => byte + 2).join()', '1,1'],
  ['[spi.send(1) + 1, spi.send("a").length]', [256, 1]],
  ['spi.send(untyped([1, 2])) === spi.send(untyped([1, 2]))', false],
  ['[storage.read("none") == null, storage.read("none") ?? "absent"]', [true, 'absent']],
  [
    '[B4.read() === true, digitalRead(B4) === 1, E.HSBtoRGB(0, 1, 1, true)]',
    [true, true, [255, 0, 0]],
  ],
];

// The first line is printed after the prompt.
const SOURCE = `${SET_UP}
  console.log();
  ${CASES.map(([code]) => `console.log('=' + JSON.stringify(${code}));`).join('\n')}
  console.log('end');`;

const built = async (name, source) =>
  (await project({ [name]: source }).build({}, [espruino()]))[0].code;

test("the build knows a module's types without a tsconfig.json", async () => {
  const source = (name) => `global.f = () => require('${name}').connect(I2C1).getData().temp * 2;`;
  const CONVERTS = '.trim()';
  expect(await built('main.ts', source('BME280'))).not.toContain(CONVERTS);
  expect(await built('main.ts', source('Other'))).toContain(CONVERTS);
});

test("a file's own function is not taken for the board's of that name", async () => {
  const source = `function getTime() { return global.clock; } global.f = () => getTime() * 2;`;
  expect(await built('main.ts', source)).toContain('.trim()');
});

onFirmware("The board's types", (image) => {
  test.each(['main.ts', 'main.js'])('pins, buffers and buses behave in %s', async (name) => {
    const files = [textFile('.bootcde', await built(name, SOURCE))];
    const lines = await firmwareInterpreter(image).boot(files, /^end/);
    const results = lines
      .filter((line) => line.startsWith('='))
      .map((it) => JSON.parse(it.slice(1)));
    expect(CASES.map(([code], at) => [code, results[at]])).toEqual(CASES);
  });
});
