// The buses that a program makes of bare pins, without a processor.
import { PICO } from '../../../../../targets/boards/pico.ts';
import { Circuit } from '../../../../../targets/node/circuit/circuit.ts';
import { readParts } from '../../../../../targets/node/circuit/read-parts.ts';
import { CircuitWires } from '../../../../../targets/pico/board/firmware/wires/circuit-wires.ts';
import { createBench, US } from './bench.ts';

const HIGH_FIRST = [7, 6, 5, 4, 3, 2, 1, 0];
const CHIP_ID = 0x60;

function wire(parts) {
  const { clock, wait } = createBench();
  const levels = {};
  const host = { now: () => 0, levelOf: (pin) => levels[pin], review() {}, receive() {} };
  const circuit = new Circuit(readParts(parts, PICO, 'test'), host);
  const wires = new CircuitWires(circuit, clock);
  circuit.powerOn();
  return {
    circuit,
    wires,
    wait,
    set: (pin, level) => wires.drive(pin, (levels[pin] = level), false),
    pull: (pin, level) => wires.drive(pin, level ? undefined : 0, true),
  };
}

/** Sends a byte through `clockBit`, and gives the one that comes back. */
const shift = (byte, clockBit, order = HIGH_FIRST) =>
  order.reduce((answer, bit) => answer | (clockBit((byte >> bit) & 1) << bit), 0);

test('on I2C, a chip acknowledges only its own address, and gives its registers', () => {
  const { wires, pull } = wire({ air: { part: 'BME280', scl: 'A5', sda: 'A6' } });
  function clockBit(bit) {
    pull('A6', bit);
    pull('A5', 1);
    const level = wires.levelOn('A6');
    pull('A5', 0);
    return level;
  }
  const send = (byte) => (shift(byte, clockBit), !clockBit(1));
  function start(byte) {
    pull('A6', 1);
    pull('A5', 1);
    pull('A6', 0);
    pull('A5', 0);
    return send(byte);
  }
  expect([start(0x10), start(0xec), send(0x88), start(0xed)]).toEqual([false, true, true, true]);
  const read = [0, 1].map((last) => [shift(0xff, clockBit), clockBit(last)][0]);
  expect(read).toEqual([0x70, 0x6b]);
  expect([wires.levelOn('A6'), wires.isOnBus('A5'), wires.isOnBus('A7')]).toEqual([1, true, false]);
});

test('on SPI, a chip answers while it is selected, from the first bit after that', () => {
  const { wires, set } = wire({
    air: { part: 'BME280', sck: 'A5', miso: 'A6', mosi: 'A7', cs: 'B1' },
  });
  const clockBit = (bit) => (set('A5', 0), set('A7', bit), set('A5', 1), wires.levelOn('A6'));
  const askId = () => [0xd0, 0].map((byte) => shift(byte, clockBit))[1];
  set('B1', 1);
  expect(askId()).toBe(0xff);
  clockBit(0);
  set('B1', 0);
  expect(askId()).toBe(CHIP_ID);
});

test('on 1-Wire, a chip answers a long pulse, and tells bits by their length', () => {
  const { circuit, wires, wait, pull } = wire({ probe: { part: 'DS18B20', pin: 'A1' } });
  function pulse(lowUs, sampleUs) {
    pull('A1', 0);
    wait(lowUs * US);
    pull('A1', 1);
    wait(sampleUs * US);
    const level = wires.levelOn('A1');
    wait(200 * US);
    return level;
  }
  const send = (byte) => shift(byte, (bit) => pulse(bit ? 5 : 60, 8), [...HIGH_FIRST].reverse());
  const [READ_ROM, FAMILY] = [0x33, 0x28];
  expect(pulse(500, 70)).toBe(0);
  send(READ_ROM);
  expect([send(0xff), wires.isOnBus('A1')]).toEqual([FAMILY, true]);
  circuit.set('probe', 'plugged', 0);
  expect(pulse(500, 70)).toBeUndefined();
});
