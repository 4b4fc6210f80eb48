import { POLL_MS, watchJoystick } from '../../../drivers/joystick.ts';
import { VirtualClock } from '../../../tools/debugger/clock.ts';
import { LiveConsole } from '../../../targets/node/terminal/live-console.ts';
import { MockJoystick } from '../../../targets/node/mocks/joystick.ts';

/** The real joystick driver, behind a wall clock that the test turns. */
function rig() {
  const clock = new VirtualClock();
  const port = new MockJoystick(() => clock.now());
  const events = [];
  let wall = 0;
  const watch = () => watchJoystick(port, clock, ({ type }) => events.push(type.split('.')[1]));
  const device = {
    powerOn() {
      events.push(port.isPressed() ? 'boot held' : 'boot');
      clock.clearAll();
      watch();
    },
    setStick: (x, y) => port.setStick(x, y),
    setButton: (pressed) => port.setButton(pressed),
    advance: (ms) => clock.advance(ms),
  };
  watch();
  const live = new LiveConsole(device, () => wall);
  const pass = (ms, stride = 1) => {
    for (const until = wall + ms; wall < until; live.update()) wall += stride;
  };
  return { live, events, clock, pass, lead: () => clock.now() - wall };
}

test('the device keeps pace with the wall clock, in whole milliseconds', () => {
  const { clock, pass } = rig();
  pass(1000, 16.25);
  expect(clock.now()).toBe(1007);
});

test.each(['left', 'press'])('%s is answered at once, wherever the poll stands', (control) => {
  for (let phase = 0; phase <= POLL_MS; phase++) {
    const { live, events, pass } = rig();
    pass(phase);
    live.tap(control);
    expect(events).toEqual([control]);
  }
});

test('keys that arrive together all count, in order, and never rush the game', () => {
  const { live, events, pass, lead } = rig();
  const keys = ['up', 'up', 'up', 'left', 'press', 'press', 'hold', 'down', 'down', 'press'];
  for (const key of keys) live.tap(key);
  for (let ms = 0; ms < 2000; ms++) {
    expect(lead()).toBeLessThanOrEqual(POLL_MS);
    pass(1);
  }
  expect(events).toEqual(keys);
  expect(lead()).toBe(0);
});

test('the quickest finger loses no tap', () => {
  const { live, events, pass } = rig();
  for (let tap = 0; tap < 50; tap++) {
    live.tap('down');
    pass(60);
  }
  expect(events).toHaveLength(50);
});

test('a few taps of one key that come close together are not taken for auto-repeat', () => {
  const { live, events, pass } = rig();
  live.tap('hold');
  for (let tap = 0; tap < 5; tap++) {
    live.tap('press');
    pass(10);
  }
  pass(2000);
  expect(events).toEqual(['hold', ...Array(5).fill('press')]);
});

test('a key that is held down stops acting soon after it is let go', () => {
  const { live, events, pass } = rig();
  for (let repeat = 0; repeat < 200; repeat++) {
    live.tap('down');
    pass(25);
  }
  const whenLetGo = events.length;
  pass(10_000);
  expect(whenLetGo).toBeGreaterThan(50);
  expect(events.length - whenLetGo).toBeLessThanOrEqual(3);
});

test('the button that is held through a boot is let go without a press', () => {
  const { live, events, pass } = rig();
  live.tap('power-cycle-held');
  live.tap('power-cycle');
  pass(2000);
  expect(events).toEqual(['boot held', 'boot']);
});

test('the game waits through a pause, and through a sleep of the computer', () => {
  const { live, clock, pass } = rig();
  live.paused = true;
  pass(5000);
  expect(clock.now()).toBe(0);
  live.paused = false;
  pass(3_600_000, 3_600_000);
  expect(clock.now()).toBe(250);
});
