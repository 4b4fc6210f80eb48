import { POLL_MS, watchJoystick } from '../../drivers/joystick.ts';
import { VirtualClock } from '../../tools/debugger/clock.ts';
import { MockJoystick } from '../../targets/node/mocks/joystick.ts';

function boot({ x = 0.5, y = 0.5, pressed = false } = {}) {
  const clock = new VirtualClock();
  const port = new MockJoystick(clock.now);
  const events = [];
  port.setStick(x, y);
  port.setButton(pressed);
  watchJoystick(port, clock, (event) => events.push({ ...event, ms: clock.now() }));
  return {
    events,
    types: () => events.map(({ type }) => type),
    /** Visits each position for one poll. */
    move(...positions) {
      for (const [x, y] of positions) {
        port.setStick(x, y);
        clock.advance(POLL_MS);
      }
    },
    /** Flips the button, then waits, once for each time given. */
    flip(...times) {
      for (const ms of times) {
        port.setButton(!port.isPressed());
        clock.advance(ms);
      }
    },
    wait: (ms) => clock.advance(ms),
  };
}

const MIDDLE = [0.5, 0.5];
const ALL_WAYS = ['stick.up', 'stick.right', 'stick.down', 'stick.left'];

describe('the stick', () => {
  test('names each direction, and the way that it moves a list', () => {
    const { move, events } = boot();
    move([0.5, 0], MIDDLE, [1, 0.5], MIDDLE, [0.5, 1], MIDDLE, [0, 0.5]);
    expect(events).toMatchObject([
      { type: 'stick.up', direction: 0, step: -1, repeat: false },
      { type: 'stick.right', direction: 1, step: 1, repeat: false },
      { type: 'stick.down', direction: 2, step: 1, repeat: false },
      { type: 'stick.left', direction: 3, step: -1, repeat: false },
    ]);
  });

  test('is quiet inside the dead zone, corners included', () => {
    const { move, types } = boot();
    move([0.58, 0.5], [0.5, 0.42], [0.58, 0.58], [0.42, 0.42]);
    expect(types()).toEqual([]);
  });

  test('counts once while it trembles at the edge of the dead zone', () => {
    const { move, types } = boot();
    move([0.6, 0.5], [0.57, 0.5], [0.6, 0.5], [0.57, 0.5], [0.6, 0.5]);
    expect(types()).toEqual(['stick.right']);
    move([0.55, 0.5], [0.6, 0.5]);
    expect(types()).toEqual(['stick.right', 'stick.right']);
  });

  test('measures from where it rested at boot', () => {
    const { move, types } = boot({ x: 0.57 });
    move([0.63, 0.5]);
    expect(types()).toEqual([]);
    move([0.46, 0.5]);
    expect(types()).toEqual(['stick.left']);
  });

  test.each([1, 0.63])('held at %d during boot is quiet until let go, then works', (x) => {
    const { move, wait, types } = boot({ x });
    wait(5000);
    move(MIDDLE, MIDDLE);
    expect(types()).toEqual([]);
    move([x, 0.5], MIDDLE, [1 - x, 0.5]);
    expect(types()).toEqual(['stick.right', 'stick.left']);
  });

  test('works when it spans only 37 to 63 % of the range', () => {
    const { move, types } = boot();
    move([0.5, 0.37], MIDDLE, [0.63, 0.5], MIDDLE, [0.5, 0.63], MIDDLE, [0.37, 0.5]);
    expect(types()).toEqual(ALL_WAYS);
  });

  test('repeats after 450 ms, then every 150 ms, until it is let go', () => {
    const { move, wait, events } = boot();
    move([0.5, 1]);
    wait(750);
    move(MIDDLE);
    wait(1000);
    expect(events.map(({ ms, repeat }) => [ms - POLL_MS, repeat])).toEqual([
      [0, false],
      [450, true],
      [600, true],
      [750, true],
    ]);
  });

  test('rolled round its rim gives each direction once', () => {
    const { move, types } = boot();
    for (let degrees = 0; degrees <= 270; degrees += 10) {
      const angle = (degrees * Math.PI) / 180;
      move([0.5 + Math.sin(angle) / 2, 0.5 - Math.cos(angle) / 2]);
    }
    expect(types()).toEqual(ALL_WAYS);
  });

  test('does not flutter on a diagonal', () => {
    const { move, types } = boot();
    move([0.9, 0.89], [0.89, 0.9], [0.9, 0.89], [0.88, 0.9]);
    expect(types()).toEqual(['stick.right']);
  });

  test('flicked across between two polls gives the opposite direction', () => {
    const { move, types } = boot();
    move([1, 0.5], [0, 0.5]);
    expect(types()).toEqual(['stick.right', 'stick.left']);
  });
});

describe('the button', () => {
  test('gives one press, on release, however it bounces', () => {
    const { flip, types } = boot();
    flip(1, 2, 1, 3, 100);
    expect(types()).toEqual([]);
    flip(2, 1, 100);
    expect(types()).toEqual(['button.press']);
  });

  test('ignores a spike', () => {
    const { flip, types } = boot();
    flip(5, 2000);
    expect(types()).toEqual([]);
  });

  test('gives a hold while still down, and then no press', () => {
    const { flip, types } = boot();
    flip(3000);
    expect(types()).toEqual(['button.hold']);
    flip(100);
    expect(types()).toEqual(['button.hold']);
  });

  test('held at boot is quiet until it is pressed again', () => {
    const { flip, wait, types } = boot({ pressed: true });
    wait(2000);
    flip(100);
    expect(types()).toEqual([]);
    flip(40, 40);
    expect(types()).toEqual(['button.press']);
  });
});

describe('after long work', () => {
  /** Gives edges that happened at these times all at once, as Espruino does, before any timer runs. */
  function lateEdges(...times) {
    const clock = new VirtualClock();
    const events = [];
    let onEdge;
    const port = {
      x: () => 0.5,
      y: () => 0.5,
      isPressed: () => false,
      onEdge: (f) => (onEdge = f),
    };
    watchJoystick(port, clock, ({ type }) => events.push(type));
    times.forEach((ms, edge) => onEdge(edge % 2 === 0, ms));
    clock.advance(2000);
    return events;
  }

  test('each press that came and went meanwhile counts, and no bounce', () => {
    expect(lateEdges(0, 2, 3, 60, 200, 260, 261, 263)).toEqual(['button.press', 'button.press']);
    expect(lateEdges(0, 9)).toEqual([]);
  });

  test('a press is long or short by the times of its edges', () => {
    expect(lateEdges(100, 899)).toEqual(['button.press']);
    expect(lateEdges(100, 900)).toEqual(['button.hold']);
  });

  test('one poll works through all the readings that were kept', () => {
    const clock = new VirtualClock();
    const events = [];
    const kept = [];
    const port = Object.assign(new MockJoystick(clock.now), {
      x() {
        port.isBehind = kept.length > 1;
        return kept.shift() ?? 0.5;
      },
    });
    watchJoystick(port, clock, ({ type }) => events.push(type));
    kept.push(1, 1, 0.5, 0, 0.5);
    clock.advance(POLL_MS);
    expect(events).toEqual(['stick.right', 'stick.left']);
  });
});

test('an axis that is stuck off centre stays quiet, and the other one works', () => {
  const { move, wait, types } = boot({ x: 0.04 });
  move([0.04, 1], [0.04, 0.5]);
  wait(3000);
  move([0.04, 0], [0.04, 0.5], MIDDLE, [0.04, 0.5]);
  expect(types()).toEqual(['stick.down', 'stick.up', 'stick.left']);
});

test('a poll that finds no new reading brings no repeat nearer', () => {
  const clock = new VirtualClock();
  const port = new MockJoystick(clock.now);
  const times = [];
  watchJoystick(port, clock, () => times.push(clock.now()));
  port.setStick(1, 0.5);
  for (let poll = 0; poll < 20; poll++) {
    port.isStale = poll === 3 || poll === 4;
    clock.advance(POLL_MS);
  }
  expect(times).toEqual([30, 30 + 450 + 2 * POLL_MS]);
});
