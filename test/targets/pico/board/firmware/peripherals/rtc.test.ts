import { Rtc } from '../../../../../../targets/pico/board/firmware/peripherals/rtc.ts';
import { createBench, MS } from '../bench.ts';

const [TR, DR, ISR, PRER, SSR] = [0x00, 0x04, 0x0c, 0x10, 0x28];
const [INIT, INITF] = [1 << 7, 1 << 6];

/** Its prescalers divide by 32 and then by 1,000. */
function rtcAt(time, date, lsiHertz = 32_000) {
  const { clock, wait } = createBench();
  const rtc = new Rtc(clock, lsiHertz);
  rtc.write(ISR, INIT);
  rtc.write(PRER, (31 << 16) | 999);
  rtc.write(TR, time);
  rtc.write(DR, date);
  rtc.write(ISR, 0);
  return { rtc, wait, now: () => [SSR, TR, DR].map((register) => rtc.read(register)) };
}

test('the subseconds count down, and the seconds count up in BCD', () => {
  const { wait, now } = rtcAt(0x000009, 0x000101);
  wait(1250 * MS);
  expect(now().slice(0, 2)).toEqual([749, 0x000010]);
});

test('midnight on 28 February 2024 leads to Thursday the 29th', () => {
  const { wait, now } = rtcAt(0x235959, 0x240228);
  wait(1000 * MS);
  expect(now()).toEqual([999, 0, 0x240229 | (4 << 13)]);
});

test('a fast LSI makes the calendar gain', () => {
  const { wait, now } = rtcAt(0, 0x000101, 40_000);
  wait(4000 * MS);
  expect(now()[1]).toBe(5);
});

test('a read of the subseconds holds the time until the date is read', () => {
  const { rtc, wait } = rtcAt(0, 0x000101);
  rtc.read(SSR);
  wait(2000 * MS);
  expect(rtc.read(TR)).toBe(0);
  rtc.read(DR);
  expect(rtc.read(TR)).toBe(2);
});

test('the calendar stands still in initialisation mode', () => {
  const { rtc, wait, now } = rtcAt(0, 0x000101);
  wait(3000 * MS);
  expect(rtc.read(ISR) & INITF).toBe(0);
  rtc.write(ISR, INIT);
  expect(rtc.read(ISR) & INITF).toBe(INITF);
  wait(5000 * MS);
  rtc.write(ISR, 0);
  wait(1000 * MS);
  expect(now()[1]).toBe(4);
});
