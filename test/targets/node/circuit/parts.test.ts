import { bundleProgram } from '../../../../targets/node/program/bundle.ts';
import { replayed } from '../../../support/machine.ts';
import { folderWith } from '../../../support/project.ts';
import { wired } from './support.ts';

test.each([
  [{ a: { part: 'BME680', bus: 'I2C1' } }, 'parts.a.part: give one of BME280, SSD1306'],
  [{ a: { part: 'BME280' } }, 'parts.a: say where it is wired'],
  [{ a: { part: 'BME280', bus: 'I2C7' } }, 'parts.a.bus: give one of these, in quotes: I2C1'],
  [{ a: { part: 'BME280', bus: 'I2C1', adress: 7 } }, 'parts.a: Unrecognized key: "adress"'],
  [{ a: { part: 'SSD1306', bus: 'SPI1' } }, 'needs its dc pin'],
  [{ a: { part: 'LED', pin: 'C5' } }, 'parts.a.pin: give a pin of the Pico'],
  [{ a: { part: 'potentiometer', pin: 'B3' } }, 'B3 has no ADC'],
  [{ a: { part: 'button', pin: 'B3', controls: { held: 1 } } }, 'it has pressed, plugged'],
  [{ a: { part: 'DS18B20', pin: 'B3', controls: { temperature: 200 } } }, 'out of range'],
  [{ a: { part: { create() {} }, bus: 'I2C1' } }, 'give its I2C address'],
  [{ a: { part: {}, pin: 'B3' } }, 'parts.a.part.create: give a function'],
  [{ 'a b': { part: 'LED', pin: 'B3' } }, 'parts.a b'],
  [
    { a: { part: 'BME280', bus: 'I2C1' }, b: { part: 'BME280', bus: 'I2C1' } },
    'parts.b: a has 0x76 on I2C1 too',
  ],
])('%j is refused', (parts, message) => {
  expect(() => wired(parts)).toThrow(message);
});

test('a part of the user’s own answers on a serial port', () => {
  const create = ({ controls }) => ({ reply: (char) => char === '?' && `${controls.ppm}\n` });
  const part = { controls: { ppm: { min: 0, max: 5000, initial: 400 } }, create };
  const { circuit, board } = wired({ co2: { part, bus: 'Serial2', controls: { ppm: 600 } } });
  circuit.onSerial('Serial2', 'a?b');
  expect(board.received).toEqual([['Serial2', '600\n']]);
});

describe('a dimmer with a button, a knob and an LED', () => {
  let program;
  beforeAll(async () => {
    const text = `import { createMachine, fromCallback } from 'xstate';
      export const parts = {
        power: { part: 'button', pin: 'B4' },
        knob: { part: 'potentiometer', pin: A5 },
        lamp: { part: 'LED', pin: 'B3' },
      };
      export default createMachine({
        invoke: { src: fromCallback(({ sendBack }) => {
          pinMode(B4, 'input_pullup');
          setWatch(() => sendBack({ type: 'press' }), B4, { repeat: true, edge: 'falling' });
        }) },
        initial: 'off',
        states: {
          off: { entry: () => analogWrite(B3, 0), on: { press: 'on' } },
          on: { entry: () => analogWrite(B3, analogRead(A5)), on: { press: 'off' } },
        },
      });`;
    program = await bundleProgram(folderWith({ 'dimmer.ts': text })('dimmer.ts'));
  });

  test('follows its controls, which hold through a power cycle', () => {
    const steps = `set knob.position 25\npower-cycle\nset power.pressed 1\nset power.pressed 0
      expect part lamp {"brightness": 25}\nset power.pressed 1`;
    expect(replayed(program, steps).frame().parts).toEqual({
      power: { pressed: 1, plugged: 1 },
      knob: { position: 25, plugged: 1 },
      lamp: { brightness: 0, plugged: 1 },
    });
  });

  test('hears no button that is unplugged', () => {
    expect(replayed(program, 'set power.plugged 0\nset power.pressed 1').frame().value).toBe('off');
  });

  test.each([
    ['set dial.position 1', 'no part named "dial". The parts are power, knob, lamp.'],
    ['set knob.angle 1', 'knob has no "angle". It has position, plugged.'],
    ['set knob.position 101', 'knob.position goes from 0 to 100 %, not "101"'],
    ['set power.pressed 0.5', 'power.pressed is 0 or 1'],
    ['set knob.position half', 'set needs a control and a number'],
    ['pin B4 0', 'B4 is wired to the part power'],
    ['expect part lamp {"brightness": 9}', 'but at 0 ms it is {"brightness":0}'],
    ['type Serial9 "a"', 'type needs a port first: Serial1, Serial2, USB'],
    ['type Serial2 help', 'type needs text in quotes'],
    ['expect serial Serial2 "ready"', 'it has sent nothing more'],
  ])('%j fails', (step, message) => {
    expect(() => replayed(program, step)).toThrow(message);
  });
});
