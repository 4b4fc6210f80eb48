// The types that come with the package, as tsc sees them from another project.
import { mkdirSync, readFileSync, symlinkSync } from 'node:fs';
import { resolve } from 'node:path';
import ts from 'typescript';
import { blocksOf } from './docs/tutorial.ts';
import { folderWith } from './support/project.ts';

const RIGHT = `import type { Chip, Parts, PartType, Rules } from 'statecade';
  I2C1.setup({ scl: B6, sda: B7, bitrate: 400000 });
  const air = require('BME280').connect(I2C1, { addr: 0x77 });
  const g = require('SSD1306').connect(I2C1, () => g.clear().drawString(air.getData().temp).flip());
  require('Font6x8').add(Graphics);
  g.setFont6x8();
  g.setColor(1, 1, 1).fillRect({ x: 0, y: 0, w: 4, h: g.buffer.length }).setContrast(9);
  require('DS18B20').connect(new OneWire(B1)).getTemp((celsius) => print(celsius?.toFixed(1)));
  require('Anything').connect(Serial2).on('data', console.log);

  const average = (pins: Pin[]) => E.sum(pins.map((pin) => analogRead(pin))) / pins.length;
  average([A5, A6]);
  let lamp = B3;
  lamp = LED1;
  for (const pin of [A5, lamp, BTN]) digitalWrite(pin, !pin.read());
  analogWrite(B3, A5.analog(), { freq: 50 });
  clearWatch(setWatch((e) => print(e.time - e.lastTime), BTN, { repeat: true, edge: 'falling' }));

  const storage = require('Storage');
  storage.writeJSON('settings', { ...storage.readJSON('settings', true), on: true });
  Serial1.on('data', (text) => Serial1.println(text.trim()));
  const answers: [number, string, Uint8Array] = [SPI1.send(1), SPI1.send('a'), SPI1.send([1], B1)];
  SPI1.write(0x81, [1, { data: 0, count: 4 }], g.buffer, B1);
  require('neopixel').write(B15, new Uint8ClampedArray(E.HSBtoRGB(0.5, 1, 1, true)));

  const timer: ReturnType<typeof setTimeout> = setTimeout((n: number) => print(n), 10, 1);
  clearTimeout(timer);
  clearInterval(setInterval(() => console.log(process.memory().free, process.env.BOARD), 1000));
  process.on('uncaughtException', () => E.reboot());

  const chip: Chip = { read: () => [1] };
  const mine: PartType = { create: () => chip };
  export const parts: Parts = { air: { part: 'BME280', bus: 'I2C1' }, mine: { part: mine } };
  export const rules: Rules = { dark: ({ pin }) => !pin('B3') };`;

const WRONG = [
  'analogRead(B3)',
  'B3.analog()',
  'digitalWrite(C5, 1)',
  'I2C4.setup()',
  'pinMode(B3, "pullup")',
  'const level: number = A5',
  'const bytes: number[] = I2C1.readFrom(0x76, 2)',
  'require("Storage").read("a").length',
  'require("BME280").connect(I2C1).getData().temperature',
  'require("DS18B20").connect(B1)',
  'require("SSD1306").connect(I2C1).drawText("a")',
  'Serial1.on("line", () => {})',
  'const parts: import("statecade").Parts = { air: { part: "BME28" } }',
];

const OWN_DECLARATIONS = `declare const A5: unknown;
  declare function analogRead(pin: unknown): number;
  export const save = analogRead(A5);`;

const FILES = {
  'right.ts': RIGHT,
  'wrong.ts': [...WRONG, 'export {}'].join(';\n'),
  'own.ts': OWN_DECLARATIONS,
  // Its reference line would give the types to every file, whatever the settings.
  'thermostat.ts': blocksOf('docs/own-machine.md')[0].text.replace(/^\/\/\/.*/, ''),
  'device.ts': readFileSync('targets/cli/templates/device/src/device.ts', 'utf8'),
};

/** Where the errors are, in the project and in our declarations. */
function errorsWith(settings, more = {}) {
  const files = { ...FILES, ...more };
  const pathOf = folderWith(files);
  mkdirSync(pathOf('node_modules'));
  symlinkSync(resolve('.'), pathOf('node_modules/statecade'));
  for (const name of ['xstate', '@types'])
    symlinkSync(resolve('node_modules', name), pathOf(`node_modules/${name}`));
  const compilerOptions = { target: 'ES2022', module: 'Preserve', strict: true, ...settings };
  const { options, fileNames } = ts.parseJsonConfigFileContent(
    { compilerOptions, files: Object.keys(files) },
    ts.sys,
    pathOf('.'),
    undefined,
    pathOf('tsconfig.json'),
  );
  const program = ts.createProgram(fileNames, options);
  const places = program
    .getSourceFiles()
    .filter(({ fileName }) => !fileName.includes('/node_modules/'))
    .flatMap((file) => ts.getPreEmitDiagnostics(program, file))
    .map(({ file, start, messageText }) =>
      file?.fileName.endsWith('wrong.ts')
        ? WRONG[file.getLineAndCharacterOfPosition(start).line]
        : `${file?.fileName}: ${ts.flattenDiagnosticMessageText(messageText, ' ')}`,
    );
  return [...new Set(places)];
}

test.each([
  ['the language alone', { lib: ['ES2022'], types: ['statecade/pico'] }],
  ['the DOM', { types: ['statecade/pico'] }],
  ['Node, before it', { lib: ['ES2022'], types: ['statecade/pico', 'node'] }],
  ['Node, after it', { types: ['node', 'statecade/pico'] }],
])('beside %s, only the wrong lines are errors', (_, settings) => {
  expect(errorsWith(settings)).toEqual(WRONG);
});

test('a reference line brings them too', () => {
  const more = { 'board.d.ts': '/// <reference types="statecade/pico" />' };
  expect(errorsWith({ lib: ['ES2022'] }, more)).toEqual(WRONG);
});
