import { withCrc } from '../../../../targets/node/circuit/one-wire.ts';
import { wired } from './support.ts';

function onWire(...names) {
  const parts = names.map((name) => [name, { part: 'DS18B20', pin: 'B1' }]);
  const { circuit, board } = wired(Object.fromEntries(parts));
  const bus = () => circuit.oneWire('B1');
  const exchange = (byte) =>
    [0, 1, 2, 3, 4, 5, 6, 7].reduce((sum, bit) => sum | (bus().slot((byte >> bit) & 1) << bit), 0);
  function talk(bytes, count = 0) {
    bus().reset();
    bytes.forEach(exchange);
    return Array.from({ length: count }, () => exchange(0xff));
  }
  const celsius = (address = [0xcc]) => Buffer.from(talk([...address, 0xbe], 2)).readInt16LE() / 16;
  return { circuit, board, bus, talk, celsius };
}

test('the CRC is Maxim’s', () => {
  expect(withCrc([0x02, 0x1c, 0xb8, 0x01, 0, 0, 0]).at(-1)).toBe(0xa2);
});

test('it reads 85 °C until a conversion has had its time', () => {
  const { circuit, board, talk, celsius } = onWire('soil');
  circuit.set('soil', 'temperature', -10.125);
  expect([talk([0xcc, 0x44], 1), celsius()]).toEqual([[0], 85]);
  board.ms = 750;
  const scratchpad = talk([0xcc, 0xbe], 9);
  expect(scratchpad.slice(0, 2)).toEqual([0x5e, 0xff]);
  expect(scratchpad).toEqual(withCrc(scratchpad.slice(0, 8)));
});

test('its resolution outlives a power cut only once it is copied', () => {
  const { circuit, board, talk, celsius } = onWire('soil');
  const configuration = () => talk([0xcc, 0xbe], 5)[4];
  talk([0xcc, 0x4e, 0, 0, 0x1f]);
  circuit.powerOn();
  expect(configuration()).toBe(0x7f);
  talk([0xcc, 0x4e, 0, 0, 0x1f]);
  talk([0xcc, 0x48]);
  circuit.powerOn();
  circuit.set('soil', 'temperature', 20.875);
  talk([0xcc, 0x44]);
  board.ms = 94;
  expect([configuration(), celsius()]).toEqual([0x1f, 20.5]);
});

test('two on one wire each answer to their own address', () => {
  const [a, b] = ['inside', 'outside'].map((name) => onWire(name).talk([0x33], 8));
  const { circuit, board, talk, celsius } = onWire('inside', 'outside');
  circuit.set('outside', 'temperature', 3);
  talk([0xcc, 0x44]);
  board.ms = 750;
  expect([celsius([0x55, ...a]), celsius([0x55, ...b])]).toEqual([20, 3]);
});

test('unplugged, it gives no presence pulse and the wire reads high', () => {
  const { circuit, bus, talk } = onWire('soil');
  circuit.set('soil', 'plugged', 0);
  expect([bus().reset(), talk([0xcc, 0xbe], 2)]).toEqual([false, [0xff, 0xff]]);
});
