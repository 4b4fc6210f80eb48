// Each board's pins and its own hardware, on the mock target.
import { NotSimulated } from '../../../targets/node/espruino/not-simulated.ts';
import { bundleProgram } from '../../../targets/node/program/bundle.ts';
import { replayed } from '../../support/machine.ts';
import { folderWith } from '../../support/project.ts';

const played = async (board, steps) =>
  replayed(
    await bundleProgram(`test/projects/boards/${board}.ts`, { board }),
    steps.replaceAll('; ', '\n'),
  );

/** Runs `code` as a machine starts. What it puts into `seen` is the context. */
async function run(board, code, steps = '', parts = '{}') {
  const source = `import { createMachine } from 'xstate';
    export const parts = ${parts};
    export default createMachine({ context: { seen: [] }, entry: ({ context: { seen } }) => { ${code} } });`;
  const program = await bundleProgram(folderWith({ 'm.js': source })('m.js'), { board });
  return replayed(program, steps.replaceAll('; ', '\n')).frame();
}
const seenIn = async (...given) => (await run(...given)).context.seen;
const isBlank = ({ parts }) => parts.lcd.pixels.every((row) => /^\u2800+$/.test(row));

beforeEach(() => jest.spyOn(console, 'log').mockImplementation(() => {}));

// First, since a name that any board in this process has had is undefined for the others, and not missing.
test("another board's name is explained", () =>
  expect(run('pico', 'LED3.set()')).rejects.toThrow(/The Pico has no LED3.*--for puckjs\./));

test('a Puck.js advertises its sensors, and a phone writes to it', async () => {
  const steps = 'set light.level 0.2; set battery.percent 40; wait 10000; set radio.connected 1';
  const device = await played('puckjs', `${steps}; set radio.written 2; pin BTN 1; wait 60`);
  expect(device.frame()).toMatchObject({
    pins: { LED1: 0, LED2: 1, LED3: 1 },
    serial: { Bluetooth: 'pressed 1\r\n' },
    parts: {
      radio: {
        name: 'Beacon',
        advertising: { '0x180F': [40], '0x2AFB': [20] },
        services: { '0xBCDE': { '0xABCD': [2], '0xABCE': [1] } },
      },
    },
  });
  expect(Object.keys(device.frame().parts)).toEqual(['light', 'battery', 'radio']);
});

test('a Pixl.js has four buttons, and shows only what was flipped', async () => {
  const device = await played('pixljs', 'pin BTN2 1; wait 30; pin BTN 1; wait 30');
  expect(device.frame()).toMatchObject({ context: { count: 1 }, pins: { LED1: 1, BTN1: 1 } });
  expect(isBlank(device.frame())).toBe(false);
  expect(isBlank(await run('pixljs', 'g.fillRect(0, 0, 9, 9)'))).toBe(true);
});

test('a Bangle.js 2 takes swipes and taps, and one buzz waits for another', async () => {
  const swipe = 'set touch.pressed 1; set touch.y 20; set touch.pressed 0';
  const tap = 'set touch.pressed 1; set touch.pressed 0';
  const buzzes = 'wait 3299; expect pin VIBRATE 1; wait 1; expect pin VIBRATE 0.5; wait 100';
  const device = await played(
    'banglejs2',
    `${swipe}; expect context {"seconds": 3}; ${tap}; ${buzzes}`,
  );
  expect(device.frame()).toMatchObject({ value: 'setting', pins: { VIBRATE: 0 } });
  expect(isBlank(device.frame())).toBe(false);
});

test('an ESP32 loses its network, and joins it again', async () => {
  const lost = 'wait 2000; expect pin D2 1; set wifi.available 0; wait 7000; expect state waiting';
  const device = await played(
    'esp32',
    `${lost}; set wifi.available 1; wait 7000; pin D34 0.5; send report`,
  );
  expect(device.frame()).toMatchObject({ value: 'online', serial: { Serial2: '96 0.5\r\n' } });
});

test.each([
  [
    'puckjs',
    'seen.push(process.env.BOARD, getTime(), typeof USB, typeof setDeepSleep)',
    '',
    ['PUCKJS', 0, 'undefined', 'undefined'],
  ],
  ['pico', 'seen.push(typeof NRF, typeof g, typeof E.getBattery)', '', Array(3).fill('undefined')],
  [
    'pixljs',
    'seen.push(`${Pin(13)}`, `${SDA}`, require("Storage").getFree())',
    '',
    ['D13', 'A4', 36_864],
  ],
  [
    'puckjs',
    'Puck.on("mag", ({ x }) => seen.push(x)); Puck.magOn(10)',
    'wait 100; set magnetometer.x 7; wait 100',
    [0, 7],
  ],
  ['puckjs', 'seen.push(Puck.accel().acc.z)', '', [-8192]],
  [
    'puckjs',
    'NRF.on("connect", NRF.disconnect); NRF.on("disconnect", (why) => seen.push(why))',
    'set radio.connected 1; expect part radio {"connected": 0}',
    [22],
  ],
  [
    'puckjs',
    'E.setConsole(null, { force: true }); Bluetooth.on("data", (it) => seen.push(it))',
    'set radio.connected 1; type Bluetooth "hi"',
    ['hi'],
  ],
  [
    'banglejs2',
    'Bangle.on("HRM", ({ bpm }) => seen.push(bpm)); Bangle.setHRMPower(1)',
    'wait 2500',
    [70, 70],
  ],
  [
    'banglejs2',
    'Bangle.on("touch", () => seen.push(1)); Bangle.setLocked(1)',
    'set touch.pressed 1; set touch.pressed 0',
    [],
  ],
  [
    'banglejs2',
    'seen.push(g.getFont(), g.setFont("6x8").stringWidth("ab"), g.getColor(), g.getBgColor())',
    '',
    ['4x6', 12, 0, 0xffff],
  ],
  [
    'esp32',
    'analogWrite(D5, 0.5); setWatch(() => {}, D4); setWatch(() => {}, D14); seen.push(1)',
    'expect pin D5 0.5',
    [1],
  ],
])('on %s, %s', async (board, code, steps, seen) => {
  expect(await seenIn(board, code, steps)).toEqual(seen);
});

test('a Nordic board takes a bus on any pins', async () => {
  const code = 'I2C1.setup({ scl: D1, sda: D31 }); seen.push(I2C1.readReg(0x76, 0xd0, 1)[0])';
  expect(await seenIn('puckjs', code, '', '{ air: { part: "BME280", bus: "I2C1" } }')).toEqual([
    0x60,
  ]);
});

test.each([
  ['pico', 'E.getBattery()', '', 'The Pico has no E.getBattery'],
  ['pico', 'require("Wifi")', '', /Pico's firmware.*--for esp32/],
  ['puckjs', '', 'pin B3 1', /B3 is not a pin of the Puck.js.*--for pico\./],
  ['puckjs', '', 'type USB "a"', 'needs a port first: Serial1, Bluetooth'],
  ['puckjs', 'Bluetooth.on("data", print)', 'type Bluetooth "a"', 'set radio.connected 1'],
  [
    'puckjs',
    'Bluetooth.on("data", print)',
    'set radio.connected 1; type Bluetooth "a"',
    'console is on Bluetooth',
  ],
  ['puckjs', 'Serial1.setup(9600)', '', 'has no pins of its own'],
  ['puckjs', 'analogRead(D1)', '', 'D1 has no ADC'],
  [
    'pixljs',
    'for (let pin = 0; pin < 9; pin++) setWatch(print, pin)',
    '',
    'watches 8 pins at most',
  ],
  ['pixljs', '', 'pin BTN1 1; power-cycle', 'BTN was down'],
  ['banglejs2', 'g.drawString(NaN)', 'wait 5000', 'NaN'],
  ['esp32', 'D34.set()', '', 'D34 is only an input'],
  ['esp32', 'D6.read()', '', 'wired to the flash'],
  ['esp32', 'setWatch(print, D12)', '', 'cannot watch D12'],
  ['esp32', '', 'type Serial1 "a"', 'console is on Serial1'],
])('on %s, "%s" and "%s" are refused', (board, code, steps, message) =>
  expect(run(board, code, steps)).rejects.toThrow(message),
);

test.each([
  ['puckjs', 'NRF.findDevices(print)'],
  ['puckjs', 'NRF.on("NFCon", print)'],
  ['pixljs', 'E.showMenu({})'],
  ['banglejs2', 'Bangle.on("GPS", print)'],
  ['banglejs2', 'Bangle.setUI("updown", print)'],
  ['banglejs2', 'g.setFont("12x20")'],
  ['esp32', 'ESP32.deepSleep(1e6)'],
  ['esp32', 'require("Wifi").scan(print)'],
])('on %s, %s ends the run even if it is caught', (board, code) =>
  expect(run(board, `try { ${code} } catch {}`)).rejects.toThrow(NotSimulated),
);
