import { SysTick } from '../../../../../../targets/pico/board/firmware/peripherals/systick.ts';
import { createBench, MS, US } from '../bench.ts';

const [CTRL, LOAD, VAL] = [0x0, 0x4, 0x8];
const [ENABLE, TICKINT, CORE_CLOCK] = [1, 2, 4];

/** On the core's clock, it wraps once a millisecond. */
function started(control) {
  const bench = createBench();
  const sysTick = new SysTick(bench.clock, bench.request);
  sysTick.write(LOAD, 83_999);
  sysTick.write(CTRL, control);
  return { sysTick, ...bench };
}

test('it counts down at 84 MHz, and reloads', () => {
  const { sysTick, wait } = started(ENABLE | CORE_CLOCK);
  wait(100 * US + 1);
  expect(sysTick.read(VAL)).toBe(83_999 - 8400);
  wait(MS);
  expect(sysTick.read(VAL)).toBe(83_999 - 8400);
});

test.each([
  ['at each wrap', ENABLE | TICKINT | CORE_CLOCK, 3, [1, 2, 3]],
  ['eight times more slowly on the divided clock', ENABLE | TICKINT, 20, [8, 16]],
  ['never without TICKINT', ENABLE | CORE_CLOCK, 3, []],
  ['never while it is off', TICKINT | CORE_CLOCK, 3, []],
])('it interrupts %s', (_, control, ms, times) => {
  const { wait, raisedAt } = started(control);
  wait(ms * MS);
  expect(raisedAt).toEqual(times.map((at) => at * MS));
});

test('a write to the count starts the period again', () => {
  const { sysTick, wait, raisedAt } = started(ENABLE | TICKINT | CORE_CLOCK);
  wait(0.5 * MS);
  sysTick.write(VAL, 123);
  wait(1.2 * MS);
  expect(raisedAt).toEqual([1.5 * MS]);
});

test('the reload value has 24 bits', () => {
  const { sysTick } = started(0);
  sysTick.write(LOAD, 0xffffffff);
  expect(sysTick.read(LOAD)).toBe(0xffffff);
});
