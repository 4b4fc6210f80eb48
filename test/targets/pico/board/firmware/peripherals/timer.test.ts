import { Timer } from '../../../../../../targets/pico/board/firmware/peripherals/timer.ts';
import { createBench, MS, US } from '../bench.ts';

const [CR1, DIER, SR, EGR, CCER, CNT, PSC, ARR, CCR2] = [
  0, 0xc, 0x10, 0x14, 0x20, 0x24, 0x28, 0x2c, 0x38,
];

/** It counts microseconds, and wraps once a millisecond. */
function started() {
  const bench = createBench();
  const onChange = jest.fn();
  const timer = new Timer({ ...bench, hertz: () => 84e6, onChange });
  timer.write(PSC, 83);
  timer.write(ARR, 999);
  timer.write(CR1, 1);
  return { timer, onChange, ...bench };
}

test('it counts up and wraps, and keeps its count while it is stopped', () => {
  const { timer, wait } = started();
  wait(1250 * US);
  expect(timer.read(CNT)).toBe(250);
  timer.write(CR1, 0);
  wait(300 * US);
  expect(timer.read(CNT)).toBe(250);
  timer.write(CR1, 1);
  wait(50 * US);
  expect(timer.read(CNT)).toBe(300);
});

test('an update holds the request until its flag is cleared with a 0', () => {
  const { timer, wait, raisedAt } = started();
  timer.write(DIER, 1);
  wait(1.5 * MS);
  timer.write(SR, 0xffff);
  wait(MS);
  expect([timer.read(SR), raisedAt]).toEqual([1, [MS]]);
  timer.write(SR, 0xfffe);
  wait(MS);
  expect(raisedAt).toEqual([MS, 3 * MS]);
});

test('a new count or a new period moves the next update', () => {
  const { timer, wait, raisedAt } = started();
  timer.write(DIER, 1);
  timer.write(CNT, 400);
  timer.write(ARR, 499);
  wait(MS);
  expect(raisedAt).toEqual([100 * US]);
});

test('a forced update restarts the count and sets the flag, which interrupts only if enabled', () => {
  const { timer, wait, raisedAt } = started();
  wait(700 * US);
  timer.write(EGR, 1);
  expect([timer.read(CNT), timer.read(SR), raisedAt]).toEqual([0, 1, []]);
  timer.write(DIER, 1);
  expect(raisedAt).toEqual([700 * US]);
});

test.each([
  ['plain', 0x10],
  ['complementary', 0x40],
])('a channel with its %s output on gives PWM while the timer runs', (_, enable) => {
  const { timer, onChange } = started();
  timer.write(CCR2, 250);
  expect(timer.pwm(2)).toBeUndefined();
  timer.write(CCER, enable);
  expect(onChange).toHaveBeenCalledTimes(1);
  expect([timer.pwm(1), timer.pwm(2)]).toMatchObject([undefined, { duty: 0.25, hertz: 1000 }]);
  timer.write(CCR2, 5000);
  expect(timer.pwm(2).duty).toBe(1);
  timer.write(CR1, 0);
  expect(timer.pwm(2)).toBeUndefined();
});
