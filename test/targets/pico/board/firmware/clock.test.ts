import { Clock } from '../../../../../targets/pico/board/firmware/clock.ts';

function createClock(cycles = 2) {
  const processor = { instructions: 500, pause: jest.fn() };
  const clock = new Clock(processor, cycles);
  const rung = [];
  const alarmAt = (ns, name = ns) => {
    const alarm = clock.alarm(() => rung.push(name));
    alarm.set(ns);
    return alarm;
  };
  return { clock, processor, rung, alarmAt };
}

test.each([1, 2, 3])('time starts at 0, and an instruction takes %i cycles of 84 MHz', (cycles) => {
  const { clock, processor } = createClock(cycles);
  expect(clock.ns).toBe(0);
  processor.instructions += 84;
  expect(clock.ns).toBeCloseTo(1000 * cycles);
});

test('time can be skipped, but only forwards', () => {
  const { clock, processor } = createClock();
  clock.skipTo(5000);
  clock.skipTo(1000);
  processor.instructions += 42;
  expect(clock.ns).toBeCloseTo(6000);
  expect(processor.pause).toHaveBeenCalledTimes(1);
});

test('alarms that are due ring once, earliest first, and the next one is the horizon', () => {
  const { clock, rung, alarmAt } = createClock();
  [300, 100, 900, 200].forEach((ns) => alarmAt(ns));
  clock.skipTo(300);
  expect([clock.ringDue(5000), clock.ringDue(600)]).toEqual([900, 600]);
  expect(rung).toEqual([100, 200, 300]);
});

test('a new setting replaces the last, and a reset drops them all', () => {
  const { clock, rung, alarmAt } = createClock();
  alarmAt(100).set(Infinity);
  alarmAt(200).set(700);
  clock.skipTo(500);
  expect(clock.ringDue(5000)).toBe(700);
  clock.clearAlarms();
  expect([clock.ringDue(5000), rung]).toEqual([5000, []]);
});

test('the processor is stopped only for an alarm that is set before the horizon', () => {
  const { clock, processor, alarmAt } = createClock();
  clock.ringDue(1000);
  alarmAt(1500);
  expect(processor.pause).not.toHaveBeenCalled();
  alarmAt(999);
  expect(processor.pause).toHaveBeenCalledTimes(1);
});
