import { Spi } from '../../../../../../targets/pico/board/firmware/peripherals/spi.ts';
import { createBench, US } from '../bench.ts';

const [CR1, CR2, SR, DR] = [0x00, 0x04, 0x08, 0x0c];
const [RXNE, RXNEIE, LSBFIRST] = [1 << 0, 1 << 6, 1 << 7];
const [SPE, WIDE, DIVIDE_BY_8, TXE, BSY] = [1 << 6, 1 << 11, 2 << 3, 1 << 1, 1 << 7];

function createSpi(control) {
  const bench = createBench();
  const words = [];
  const exchange = (word) => (words.push(word), word.value + 1);
  const spi = new Spi({ ...bench, busHertz: () => 8e6, exchange });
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
  expect([spi.read(SR), clock.ns]).toEqual([TXE | BSY | RXNE, 8 * US]);
  wait(8 * US);
  expect(spi.read(SR)).toBe(TXE | RXNE);
});

test('each word that comes back interrupts once it is complete', () => {
  const { spi, wait, raisedAt } = createSpi(SPE | DIVIDE_BY_8);
  spi.write(CR2, RXNEIE);
  spi.write(DR, 10);
  spi.write(DR, 20);
  const read = [8, 8].map((us) => (wait(us * US), spi.read(DR)));
  expect([read, raisedAt, spi.read(SR)]).toEqual([[11, 21], [8 * US, 16 * US], TXE]);
});

test('the low bit can go first, both ways', () => {
  const { spi, words, wait } = createSpi(SPE | LSBFIRST | DIVIDE_BY_8);
  spi.write(DR, 0b0000_0011);
  wait(8 * US);
  expect([words[0].value, spi.read(DR)]).toEqual([0b1100_0000, 0b1000_0011]);
});

test('nothing is sent while it is off', () => {
  const { spi, words } = createSpi(DIVIDE_BY_8);
  spi.write(DR, 1);
  expect(words).toEqual([]);
});
