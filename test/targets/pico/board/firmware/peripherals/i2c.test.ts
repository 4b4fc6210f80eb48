import { I2c } from '../../../../../../targets/pico/board/firmware/peripherals/i2c.ts';
import { I2cTransfer } from '../../../../../../targets/pico/board/firmware/wires/i2c-transfer.ts';
import { createBench, US } from '../bench.ts';

const [CR1, DR, SR1, SR2, CCR] = [0x00, 0x10, 0x14, 0x18, 0x1c];
const [PE, START, STOP] = [1 << 0, 1 << 8, 1 << 9];
const [SB, ADDR, BTF, RXNE, TXE, AF] = [1 << 0, 1 << 1, 1 << 2, 1 << 6, 1 << 7, 1 << 10];
const [MASTER, TRA] = [0b011, 0b100];
const ADDRESS = 0x3c;

/** By default at 100 kHz, with one chip. */
function createI2c(rate = 40) {
  const { clock } = createBench();
  const chip = { write: jest.fn(), read: () => [7, 8] };
  const slaves = new I2cTransfer((address) => (address === ADDRESS ? chip : undefined));
  const i2c = new I2c({ clock, busHertz: () => 8e6, slaves, onWait() {} });
  const flags = () => [i2c.read(SR1), i2c.read(SR2)];
  function start(byte) {
    i2c.write(CR1, PE | START);
    expect(flags()).toEqual([SB, MASTER]);
    i2c.write(DR, byte);
    return flags();
  }
  i2c.write(CCR, rate);
  return { i2c, clock, chip, flags, start };
}

test('a chip gets the bytes of a write at its stop', () => {
  const { i2c, chip, flags, start } = createI2c();
  expect(start(ADDRESS << 1)).toEqual([ADDR | TXE, MASTER | TRA]);
  for (const byte of [1, 2]) {
    i2c.write(DR, byte);
    expect(flags()).toEqual([TXE | BTF, MASTER | TRA]);
  }
  expect(chip.write).not.toHaveBeenCalled();
  i2c.write(CR1, PE | STOP);
  expect([chip.write.mock.calls, flags(), i2c.read(CR1)]).toEqual([[[[1, 2]]], [0, 0], PE]);
});

test.each([
  ['standard', 40, 100],
  ['fast', 0x8000 | 8, 30],
  ['fast, with a long low', 0xc000 | 8, 250],
])('a start and a byte take ten bits in %s mode', (_, rate, us) => {
  const { clock, start } = createI2c(rate);
  start(ADDRESS << 1);
  expect(clock.ns).toBeCloseTo(us * US);
});

test('a read can follow a write without a stop, and its own stop waits for the last byte', () => {
  const { i2c, chip, flags, start } = createI2c();
  start(ADDRESS << 1);
  i2c.write(DR, 5);
  expect(start((ADDRESS << 1) | 1)).toEqual([ADDR, MASTER]);
  expect(chip.write).toHaveBeenCalledWith([5]);
  expect([i2c.read(DR), i2c.read(DR)]).toEqual([7, 8]);
  i2c.write(CR1, PE | STOP);
  expect([flags(), i2c.read(DR), flags()]).toEqual([[RXNE, MASTER], 0xff, [0, 0]]);
});

test('an address that nobody has sets AF, which outlasts the stop', () => {
  const { i2c, flags, start } = createI2c();
  expect(start(0x10)).toEqual([AF, MASTER]);
  i2c.write(DR, 1);
  expect(flags()).toEqual([AF, MASTER]);
  i2c.write(CR1, PE | STOP);
  expect(flags()).toEqual([AF, 0]);
  i2c.write(SR1, ~AF);
  expect(flags()).toEqual([0, 0]);
});

test('it does not start while it is off', () => {
  const { i2c, flags } = createI2c();
  i2c.write(CR1, START);
  expect(flags()).toEqual([0, 0]);
});
