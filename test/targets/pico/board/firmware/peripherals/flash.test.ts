import { createRandom } from '../../../../../../drivers/random.ts';
import {
  FLASH_ADDRESS,
  FLASH_BYTES,
  FlashController,
} from '../../../../../../targets/pico/board/firmware/peripherals/flash.ts';
import { createBench, MS, US } from '../bench.ts';

const [KEYR, CR] = [0x04, 0x10];
const KEYS = [0x45670123, 0xcdef89ab];
const [PG, SER, STRT, LOCK] = [1, 2, 1 << 16, 0x80000000];
const K = 1024;

function createFlash(fill, keys = KEYS) {
  const { clock, wait } = createBench();
  const bytes = new Uint8Array(FLASH_BYTES).fill(fill);
  const onStart = jest.fn();
  const flash = new FlashController(clock, bytes, onStart);
  for (const key of keys) flash.write(KEYR, key);
  const erase = (sector) => flash.write(CR, SER | (sector << 3) | STRT);
  return { flash, bytes, wait, erase, onStart };
}

const onesIn = (bytes) =>
  bytes.reduce((sum, byte) => sum + byte.toString(2).replaceAll('0', '').length, 0);

test.each([[[]], [[KEYS[1]]], [KEYS.toReversed()]])('the keys %j leave it locked', (keys) => {
  const { flash, erase } = createFlash(0, keys);
  erase(1);
  expect([flash.read(CR), flash.operation]).toEqual([LOCK, undefined]);
});

test('it can be locked again', () => {
  const { flash } = createFlash(0xff);
  flash.write(CR, LOCK);
  flash.write(CR, PG);
  expect(() => flash.program(FLASH_ADDRESS, 0, 4)).toThrow('0x8000000 was written, but is not set');
});

test('programming takes 16 µs, and only clears bits', () => {
  const { flash, bytes, wait, onStart } = createFlash(0xf0);
  flash.write(CR, PG);
  flash.program(FLASH_ADDRESS + 4, 0x1f2f3f4f, 4);
  expect(onStart.mock.calls).toMatchObject([[{ kind: 'program', offset: 4 }]]);
  wait(15 * US);
  expect(bytes[4]).toBe(0xf0);
  wait(US);
  expect([...bytes.subarray(3, 9)]).toEqual([0xf0, 0x40, 0x30, 0x20, 0x10, 0xf0]);
  expect(flash.operation).toBeUndefined();
});

test('a second store finishes the first', () => {
  const { flash, bytes, wait } = createFlash(0xff);
  flash.write(CR, PG);
  flash.program(FLASH_ADDRESS, 0x12, 1);
  flash.program(FLASH_ADDRESS + 2, 0x5634, 2);
  wait(MS);
  expect([...bytes.subarray(0, 5)]).toEqual([0x12, 0xff, 0x34, 0x56, 0xff]);
});

test.each([
  [1, 16, 32, 250],
  [4, 64, 128, 550],
  [7, 384, 512, 1000],
])('sector %i, from %i to %i KB, is erased in %i ms', (sector, from, to, ms) => {
  const { bytes, wait, erase } = createFlash(0);
  erase(sector);
  wait((ms - 1) * MS);
  expect(bytes.includes(0xff)).toBe(false);
  wait(MS);
  expect([bytes.indexOf(0xff), bytes.lastIndexOf(0xff)]).toEqual([from * K, to * K - 1]);
  expect(bytes.subarray(from * K, to * K).includes(0)).toBe(false);
});

test('a sector or an address that the chip lacks is a fault', () => {
  const { flash, erase } = createFlash(0xff);
  expect(() => erase(8)).toThrow('there is no sector 8');
  flash.write(CR, PG);
  expect(() => flash.program(FLASH_ADDRESS + FLASH_BYTES - 2, 0, 4)).toThrow('was written');
  expect(() => flash.program(0, 0, 4)).toThrow('was written');
});

test.each([0, 0.25, 0.9])(
  'a cut %f of the way through an erase leaves that share of the bits set',
  (share) => {
    const { flash, bytes, wait, erase } = createFlash(0);
    erase(1);
    wait(share * 250 * MS);
    const left = flash.afterCut(createRandom(1));
    const ones = onesIn(left.subarray(16 * K, 32 * K));
    expect(ones / (8 * 16 * K)).toBeCloseTo(share, 1);
    expect([onesIn(left) - ones, bytes.some(Boolean)]).toEqual([0, false]);
  },
);

test('a cut during programming leaves any of the bits that were to be cleared, and no others', () => {
  const { flash, wait } = createFlash(0xff);
  flash.write(CR, PG);
  flash.program(FLASH_ADDRESS, 0xfc, 1);
  wait(8 * US);
  const noise = createRandom(1);
  const outcomes = new Set(Array.from({ length: 50 }, () => flash.afterCut(noise)[0]));
  expect([...outcomes].sort()).toEqual([0xfc, 0xfd, 0xfe, 0xff]);
  wait(8 * US);
  expect(flash.afterCut(noise)[0]).toBe(0xfc);
});
