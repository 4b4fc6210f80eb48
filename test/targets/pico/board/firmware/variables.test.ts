import { countVariables } from '../../../../../targets/pico/board/firmware/variables.ts';

const START = 64;
const LOCKED_FLAT_STRING = 0x400 | 37;

function ramWithFlatString(length) {
  const ram = new Uint8Array(96 * 1024);
  const view = new DataView(ram.buffer, START);
  view.setUint32(0, length, true);
  view.setUint16(11, LOCKED_FLAT_STRING, true);
  return ram;
}

test('a flat string counts with the blocks that its bytes fill', () => {
  expect(countVariables(ramWithFlatString(27), START)).toBe(4);
});

test('bytes that only look like one, longer than all of RAM, count as one variable', () => {
  expect(countVariables(ramWithFlatString(28_000_000), START)).toBe(1);
});
