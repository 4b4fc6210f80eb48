import { Bus, PERIPHERALS } from '../../../../../../targets/pico/board/firmware/peripherals/bus.ts';
import { Peripheral } from '../../../../../../targets/pico/board/firmware/peripherals/peripheral.ts';

const BASE = 0x40023800;

function busWith(word, bytes?) {
  const bus = new Bus();
  const peripheral = new Peripheral();
  bus.attach(BASE, peripheral, bytes);
  peripheral.write(4, word);
  return { bus, peripheral };
}

test('a narrow read gives its part of the word', () => {
  const { bus } = busWith(0x89abcdef);
  expect([bus.read(BASE + 4, 4), bus.read(BASE + 6, 2), bus.read(BASE + 5, 1)]).toEqual([
    0x89abcdef, 0x89ab, 0xcd,
  ]);
});

test('a narrow write keeps the rest of the word, without the effects of a read', () => {
  const { bus, peripheral } = busWith(0x11223344);
  const read = jest.spyOn(peripheral, 'read');
  bus.write(BASE + 6, 0xf00d, 2);
  bus.write(BASE + 4, 0x1aa, 1);
  expect(peripheral.get(4)).toBe(0xf00d33aa);
  expect(read).not.toHaveBeenCalled();
});

test.each([0, 7, 8, 24, 31])('bit %i has a word of its own in the bit-band', (bit) => {
  const { bus, peripheral } = busWith(0x00010000);
  const alias = (BASE + 4 - PERIPHERALS) * 32 + bit * 4;
  bus.writeBit(alias, 0xff);
  expect([peripheral.get(4), bus.readBit(alias)]).toEqual([0x00010000 + 2 ** bit, 1]);
  bus.writeBit(alias, 0xfe);
  expect([peripheral.get(4), bus.readBit(alias)]).toEqual([0x00010000, 0]);
});

test('a peripheral of the chip that is not modelled is named in words', () => {
  expect(() => new Bus().read(0x40014424, 4)).toThrow('Timer 10 at 0x40014424 is not modelled');
});

test('a peripheral answers over its whole size, and an address beyond it is named in a fault', () => {
  const { bus, peripheral } = busWith(0, 0x800);
  bus.write(BASE + 0x7fc, 5, 4);
  expect(peripheral.get(0x7fc)).toBe(5);
  expect(() => bus.read(BASE + 0x800, 4)).toThrow('the peripheral at 0x40024000 is not modelled');
  expect(() => bus.write(BASE - 4, 0, 4)).toThrow('0x400237fc is not modelled');
});
