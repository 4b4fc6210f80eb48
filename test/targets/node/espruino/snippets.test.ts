// The same snippets on the mock and on the firmware, against the values that the firmware gave.
import { PICO } from '../../../../targets/boards/pico.ts';
import { readParts } from '../../../../targets/node/circuit/read-parts.ts';
import { NodeMachine } from '../../../../targets/node/node-machine.ts';
import { MACHINE_PARTS } from '../../../../targets/node/parts/index.ts';
import { isPreamble, parseScenario, startOf } from '../../../../targets/node/scenario/parse.ts';
import { perform } from '../../../../targets/node/scenario/perform.ts';
import { FirmwareBoard } from '../../../../targets/pico/board/firmware/board.ts';
import { ask } from '../../../../targets/pico/board/firmware/console.ts';
import { findLoop } from '../../../../targets/pico/board/firmware/find-loop.ts';
import { readFiles, writeStorage } from '../../../../targets/pico/board/firmware/storage.ts';
import { signal } from '../../../../targets/pico/board/firmware/trace.ts';
import { onFirmware } from '../../../support/firmware.ts';
import { BUSES } from './snippets/buses.ts';
import { PINS } from './snippets/pins.ts';
import { STORAGE } from './snippets/storage.ts';
import { SYSTEM } from './snippets/system.ts';
import { programOf } from './support.ts';

const SNIPPETS = Object.entries({ ...PINS, ...BUSES, ...STORAGE, ...SYSTEM });
/** After each boot. By then the firmware's console is on USB. */
const START_MS = 1500;

const bootCodeOf = ({ atBoot = '', code }, whenRun = '') => `
  global.seen = [];
  var see = function () { for (var i = 0; i < arguments.length; i++) global.seen.push(arguments[i]) };
  var thrown = (work) => { try { work() } catch (error) { return ("" + error).split(":")[0] } };
  ${atBoot};
  setTimeout(() => { ${code}; ${whenRun} }, ${START_MS});`;

/** Espruino writes a typed array as an array. */
const asData = (value) =>
  JSON.parse(JSON.stringify(value, (_, it) => (ArrayBuffer.isView(it) ? [...it] : it)));

const stepsOf = ({ steps = '' }) => parseScenario(steps, MACHINE_PARTS);

async function onMock(snippet) {
  const parts = `export const parts = ${JSON.stringify(snippet.parts ?? {})};`;
  const program = await programOf(bootCodeOf(snippet), parts);
  const device = new NodeMachine({ ...startOf(stepsOf(snippet)), program, seed: 1 });
  const powerOn = device.powerOn.bind(device);
  return Object.assign(device, {
    powerOn: () => (powerOn(), device.advance(START_MS)),
    seen: () => asData(device.run(() => global.seen)),
    files: () => device.frame().files ?? {},
  });
}

function firmwareFor(image, snippet) {
  const parts = readParts(snippet.parts, PICO, 'snippet');
  const usb = !startOf(stepsOf(snippet)).battery;
  const board = new FirmwareBoard({ image, parts, usb, loop: findLoop(image) });
  writeStorage(board.flash, [
    { name: '.bootcde', bytes: Buffer.from(bootCodeOf(snippet, signal(1))) },
  ]);
  let hasRun = false;
  board.on('trace', () => (hasRun = true));
  const readPins = () => board.pins.read();
  return {
    board,
    circuit: board.circuit,
    readPins,
    powerOn() {
      board.powerOn();
      hasRun = false;
      board.run(60_000, () => hasRun);
      board.run(2);
    },
    advance: (ms) => board.run(ms),
    setPin: (name, level) => board.circuit.hold(name, level),
    type: (port, text) => board.type(text, port),
    takeSerial: (port) => board.circuit.takeSerial(port),
    frame: () => ({ pins: Object.fromEntries(readPins().map((pin) => [pin.name, pin.value])) }),
    seen: () => ask(board, 'seen'),
    files: () => ({ ...readFiles(board.flash), '.bootcde': undefined }),
  };
}

function check(device, { steps = '', gives, files, colours = {} }) {
  device.powerOn();
  for (const step of stepsOf({ steps })) if (!isPreamble(step)) perform(device, step);
  expect(device.seen()).toEqual(gives);
  if (files) expect(device.files()).toEqual(files);
  const pins = device.readPins().filter((pin) => pin.colours);
  expect(Object.fromEntries(pins.map((pin) => [pin.name, pin.colours]))).toEqual(colours);
}

beforeAll(() => jest.spyOn(console, 'log').mockImplementation(() => {}));

describe('the mock', () => {
  test.each(SNIPPETS)('%s', async (_, snippet) => check(await onMock(snippet), snippet));
});

onFirmware('Espruino’s snippets', (image) => {
  test.each(SNIPPETS)('%s', (_, snippet) => {
    const device = firmwareFor(image, snippet);
    try {
      check(device, snippet);
    } finally {
      device.board.close();
    }
  });
});
