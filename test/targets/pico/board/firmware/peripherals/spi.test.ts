import { Spi } from '../../../../../../targets/pico/board/firmware/peripherals/spi.ts';
import { createBench, US } from '../bench.ts';

const [CR1, SR, DR] = [0x00, 0x08, 0x0c];
const [SPE, WIDE, DIVIDE_BY_8, TXE, BSY] = [1 << 6, 1 << 11, 2 << 3, 1 << 1, 1 << 7];

function createSpi(control) {
  const bench = createBench();
  const words = [];
  const spi = new Spi(
    bench.clock,
    () => 8e6,
    (word) => words.push(word),
  );
  spi.write(CR1, control);
  return { spi, words, ...bench };
}

test('words follow each other without a gap, at the divided rate', () => {
  const { spi, words } = createSpi(SPE | WIDE | DIVIDE_BY_8);
  spi.write(DR, 0x1234);
  spi.write(DR, 0x5678);
  expect(words).toEqual([
    { value: 0x1234, bits: 16, startNs: 0, bitNs: US },
    { value: 0x5678, bits: 16, startNs: 16 * US, bitNs: US },
  ]);
});

test('waiting for the buffer takes until the last word starts, and it is busy until that ends', () => {
  const { spi, clock, wait } = createSpi(SPE | DIVIDE_BY_8);
  spi.write(DR, 1);
  spi.write(DR, 2);
  expect([spi.read(SR), clock.ns]).toEqual([TXE | BSY, 8 * US]);
  wait(8 * US);
  expect(spi.read(SR)).toBe(TXE);
});

test('nothing is sent while it is off', () => {
  const { spi, words } = createSpi(DIVIDE_BY_8);
  spi.write(DR, 1);
  expect(words).toEqual([]);
});
