import { openSession } from './support.ts';
import { isPreamble, parseScenario, perform } from '../../../../targets/node/scenario/index.ts';
import { newDevice } from '../support.ts';

const PACES = {
  paused: { type: 'pause', paused: true },
  '¼×': { type: 'speed', factor: 0.25 },
  '1×': { type: 'speed', factor: 1 },
  '8×': { type: 'speed', factor: 8 },
};

function openAt(pace) {
  const opened = openSession({ seed: 1 });
  const { session, wait } = opened;
  session.obey(PACES[pace]);
  const heard = (prefix) =>
    opened
      .log()
      .filter(({ machine, event }) => machine === 'console' && event.startsWith(prefix))
      .map(({ event }) => event);
  const press = (ms) => {
    session.obey({ type: 'button', pressed: true });
    wait(ms);
    session.obey({ type: 'button', pressed: false });
  };
  const push = (ms) => {
    session.obey({ type: 'stick', x: 0.5, y: 0 });
    wait(ms);
    session.obey({ type: 'stick', x: 0.5, y: 0.5 });
  };
  return { ...opened, heard, press, push };
}

describe.each(Object.keys(PACES))('%s', (pace) => {
  test('a press is long from 0.8 s of the hand, and only once', () => {
    const { heard, press } = openAt(pace);
    for (const ms of [750, 800, 100, 2000]) press(ms);
    expect(heard('button')).toEqual(['button.press', 'button.hold', 'button.press', 'button.hold']);
  });

  test('a long press is answered before it is let go', () => {
    const { session, heard, wait } = openAt(pace);
    session.obey({ type: 'button', pressed: true });
    wait(800);
    expect(heard('button')).toEqual(['button.hold']);
  });

  test('a flick of the stick does not repeat', () => {
    const { heard, push } = openAt(pace);
    push(350);
    expect(heard('stick')).toEqual(['stick.up']);
  });

  test('the run replays as a scenario', () => {
    const { session, frame, press, push, wait } = openAt(pace);
    push(1000);
    press(2000);
    press(100);
    wait(100);
    const device = newDevice();
    device.powerOn();
    for (const step of parseScenario(session.scenario())) {
      if (!isPreamble(step)) perform(device, step);
    }
    expect(JSON.parse(JSON.stringify(device.frame()))).toEqual(frame());
  });
});

test('at 8× a held stick repeats as at 1×, and then the speed is back', () => {
  const [normal, fast] = [openAt('1×'), openAt('8×')];
  normal.push(1000);
  fast.push(1000);
  expect(normal.heard('stick').length).toBeGreaterThan(2);
  expect(fast.heard('stick')).toEqual(normal.heard('stick'));
  const { ms } = fast.frame();
  fast.wait(500);
  expect(fast.frame().ms - ms).toBeGreaterThan(3900);
});

test('a held stick does not run a paused console on', () => {
  const { frame, push } = openAt('paused');
  push(2000);
  expect(frame().ms).toBe(60);
});

test('a stall of the server does not make a tap long', () => {
  const { session, heard } = openAt('8×');
  session.obey({ type: 'button', pressed: true });
  session.update(3000);
  session.obey({ type: 'button', pressed: false });
  expect(heard('button')).toEqual(['button.press']);
});

test('a button that is held at boot is no long press', () => {
  const { session, frame, tap, wait } = openAt('paused');
  session.obey({ type: 'button', pressed: true });
  tap('power-cycle');
  const { ms } = frame();
  wait(2000);
  expect(frame().ms).toBe(ms);
});
