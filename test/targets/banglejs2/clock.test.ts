import * as clock from '../../../targets/banglejs2/device/clock.ts';

beforeEach(() => jest.useFakeTimers());
afterEach(() => jest.useRealTimers());

test("changeInterval reaches the app's own interval, and no other timer", () => {
  const beat = jest.fn();
  const id = clock.startInterval(beat, 1000);
  jest.advanceTimersByTime(1500);
  clock.changePeriod(id, 100);
  jest.advanceTimersByTime(350);
  expect(beat).toHaveBeenCalledTimes(4);
  expect(() => clock.changePeriod(clock.startTimeout(beat, 5), 1)).toThrow('Unknown Interval');
  clock.stopAll();
  expect(jest.getTimerCount()).toBe(0);
});
