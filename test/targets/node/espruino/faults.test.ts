// Where the mock stops a run, and what it does beyond one boot's snippets.
import { NotSimulated } from '../../../../targets/node/espruino/not-simulated.ts';
import { asMistake, examine } from '../../../../targets/node/program/evaluate.ts';
import { machineExport } from '../../../../targets/node/program/machine.ts';
import { replayed } from '../../../support/machine.ts';
import { fileOf, programOf, started } from './support.ts';

async function failureOf(code, steps = '', rest = '') {
  const program = await programOf(code, rest);
  try {
    replayed(program, steps);
  } catch (error) {
    return error;
  }
  throw new Error('It did not fail.');
}

describe('a mistake that a board does not throw for ends the run, even inside a try', () => {
  test.each([
    ['analogRead(B3)', 'B3 has no ADC'],
    ['analogWrite(LED1, 0.5)', 'LED1 has no timer'],
    ['setWatch(print, A5); setWatch(print, B5)', 'B5 cannot be watched while A5 is'],
    ['setWatch(print, BTN); setWatch(print, B13)', 'B13 and C13 have the same number'],
    ['I2C1.setup({ scl: B3, sda: B7 })', 'B3 cannot be the scl of I2C1. Use B6 or B8'],
    ['SPI2.setup({ mosi: A7 })', 'A7 cannot be the mosi of SPI2'],
    ['Serial2.setup(9600, { tx: B6 })', 'B6 cannot be the tx of Serial2'],
    ['require("Storage").eraseAll()', 'erases the program too'],
    ['new I2C().writeTo(1, 2)', 'This I2C has no pins'],
  ])('%s', async (code, message) => {
    const { message: told } = asMistake(await failureOf(`try { ${code} } catch {}`));
    expect(told).toMatch(/device\.js:2: /);
    expect(told).toContain(message);
  });
});

test('a pin that the Pico lacks is not defined', async () => {
  expect((await failureOf('digitalWrite(C5, 1)')).message).toBe('C5 is not defined');
});

describe('what is not simulated', () => {
  test.each([
    ['peek32(0)', 'peek32'],
    ['new Waveform(8)', 'Waveform'],
    ['Serial6.setup(9600)', 'Serial6.setup'],
    ['E.getSizeOf({})', 'E.getSizeOf'],
    ['process.memory()', 'process.memory'],
    ['B3.getInfo()', 'Pin.getInfo'],
    ['reset()', 'reset'],
    ['require("Flash").getFree()', 'require("Flash").getFree'],
  ])('%s is named, with its line', async (code, name) => {
    const error = await failureOf(`try { ${code} } catch {}`);
    expect(error).toBeInstanceOf(NotSimulated);
    expect(asMistake(error).message).toContain(`device.js:2: ${name} is not simulated.`);
  });

  test('is not hidden by onError, nor by the watchdog', async () => {
    const program = await fileOf(`import { fromCallback } from 'xstate';
      export default createMachine({ initial: 'a', entry: () => E.enableWatchdog(1, false), states: {
        a: { after: { 10: 'b' } },
        b: { invoke: { src: fromCallback(() => void peek8(0)), onError: 'c' } },
        c: {},
      } });`);
    expect(() => started(program).advance(5000)).toThrow('peek8 is not simulated');
  });

  test('can have a stand-in, if it is a module', async () => {
    const parts = `export const parts = { flash: { module: 'Flash',
      part: { create: () => ({ exports: { getFree: () => 1 } }) } } };`;
    const program = await programOf('digitalWrite(B3, require("Flash").getFree())', parts);
    expect(started(program).frame().pins).toEqual({ B3: 1 });
  });
});

test('text for the console’s port is refused, and the run goes on', async () => {
  const device = started(await programOf('USB.on("data", () => LED1.set())'));
  expect(() => device.type('USB', 'hi')).toThrow("Espruino's console is on USB");
  expect(device.frame()).toMatchObject({ status: 'active', pins: {} });
});

test('a program that always restarts the board is stopped', async () => {
  expect((await failureOf('E.reboot()')).message).toContain(
    'restarts the board whenever it starts',
  );
});

test('no program starts while BTN is down', async () => {
  expect((await failureOf('', 'pin BTN 1\npower-cycle')).message).toContain('"pin BTN 0" before');
  const failure = await failureOf('setTimeout(E.reboot, 10)', 'pin BTN 1\nwait 10');
  expect(failure.message).toContain('restarted while BTN was down');
});

describe('a button with no resistor', () => {
  const parts = `export const parts = { door: { part: 'button', pin: 'B4', to: '3.3V' } };`;

  test.each(['digitalRead(B4)', 'setWatch(print, B4)'])('floats for %s', async (code) => {
    expect((await failureOf(code, '', parts)).message).toContain('B4 floats while the button door');
  });

  test('can get its pull just after its watch', async () => {
    const code = 'setWatch(() => LED1.set(), B4); pinMode(B4, "input_pulldown")';
    expect(replayed(await programOf(code, parts), 'set door.pressed 1').frame().pins.LED1).toBe(1);
  });
});

test('a part on an SPI with no clock pin is a mistake', async () => {
  const parts = `export const parts = { air: { part: 'BME280', bus: 'SPI1', cs: 'B1' } };`;
  expect((await failureOf('SPI1.send(0, B1)', '', parts)).message).toContain('has no clock pin');
});

test('a bus stops working once its pin is used for something else', async () => {
  const parts = `export const parts = { air: { part: 'BME280', bus: 'I2C1' } };`;
  const error = await failureOf('I2C1.setup(); B6.set(); I2C1.writeTo(0x76, 0)', '', parts);
  expect(error.message).toContain('I2C1 has no pins');
});

test('the pins of buses are not listed', async () => {
  const program = await programOf(`I2C1.setup(); Serial2.setup(9600); new OneWire(B4).reset();
    const bus = new SPI(); bus.setup({ sck: B3, mosi: B5 }); bus.write(1, B1)`);
  expect(started(program).frame().pins).toEqual({ B1: 1 });
});

test('after a reset in the middle of a wait, the new boot has the rest of it', async () => {
  const program = await programOf(`const Storage = require('Storage');
    if (Storage.read('up')) setTimeout(() => setTimeout(() => digitalWrite(B3, getTime() > 946684801), 10), 10);
    else { Storage.write('up', 'x'); E.enableWatchdog(1, false); }`);
  expect(replayed(program, 'wait 2000').frame().pins).toEqual({ B3: 1 });
});

test('a level that is shorter than its debounce sends no event', async () => {
  const program = await fileOf(`export default createMachine({
    entry: ({ self }) => setWatch(() => self.send({ type: 'open' }), B3, { edge: 'rising', debounce: 2000 }),
    initial: 'shut', states: { shut: { on: { open: 'alarm' } }, alarm: {} } });`);
  const after = (steps) => replayed(program, steps).frame().value;
  expect(after('pin B3 1\nwait 1999\npin B3 0\nwait 5000')).toBe('shut');
  expect(after('pin B3 1\nwait 2000')).toBe('alarm');
});

test('a module’s plain objects have events, and nobody else’s do', async () => {
  const radio = `exports.connect = function (port) {
    var radio = {};
    radio.on('byte', function (byte) { this.emit('letter', byte.toUpperCase()); });
    port.on('data', function (byte) { radio.emit('byte', byte); });
    return radio;
  };`;
  const program = await programOf(
    `Serial2.setup(9600);
    require('radio').connect(Serial2).on('letter', (it) => Serial2.print(it + ('on' in {})))`,
    '',
    { 'modules/radio.js': radio },
  );
  expect(replayed(program, 'type Serial2 "a"').frame().serial).toEqual({ Serial2: 'Afalse' });
});

test('the host keeps its own globals', async () => {
  const own = () => [process.pid, console.log, typeof Math.clip, globalThis.mine, btoa('a')];
  const before = own();
  started(await programOf('global.mine = 1'));
  expect(own()).toEqual(before);
});

test.each([
  'SPI1.setup({ sck: A5, mosi: A7 }); SPI1.write(255);',
  'I2C1.setup({ scl: B6, sda: B7 }); const [id] = I2C1.readFrom(0x76, 1); `${id}`;',
  'while (!(I2C1.readReg(1, 2, 1)[0] & 0x80)); while (require("Flash").isBusy());',
  'analogRead(B3); E.enableWatchdog(1, false); E.reboot(); new Waveform(8).startOutput(peek8(0));',
  'for (const file = require("Storage").open("log", "r"); file.readLine() !== undefined; );',
  'const end = getTime() + 0.5; while (getTime() < end);',
])('a file that is only looked at gets past %s', async (code) => {
  const program = await fileOf(`${code}\nexport const lamp = createMachine({ id: 'lamp' });`);
  expect(examine(program)[machineExport(program)].id).toBe('lamp');
});
