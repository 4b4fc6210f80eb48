// `Bangle`: a Bangle.js 2 that has no widgets, and does not lock by itself.
import type { Interpreter } from '../interpreter.ts';
import { nothing, objectOf, partOf, sampler, type Members } from './objects.ts';
import { followFinger, setUiOn, unlockByButton } from './touch.ts';

const UNHEARD = `step health faceUp twist mag GPS GPS-raw HRM-raw HRM-env pressure tap gesture
  aiGesture stroke midnight`;
const ACCEL_HERTZ = 12.5;
const [USUAL_BUZZ_MS, LONGEST_BUZZ_MS] = [200, 5000];
const WIDGET_ROWS = 24;

/** One buzz waits for another. */
function motorOn({
  gpio,
  clock,
  alarm,
}: Interpreter): (ms?: number, strength?: number) => Promise<void> {
  const line = gpio.named('VIBRATE')!;
  const queue: { ms: number; strength: number; resolve: () => void }[] = [];
  function next(): void {
    gpio.setMode(line, 'output', undefined, queue[0]?.strength);
    if (queue.length) alarm(() => (clock.queueJob(queue.shift()!.resolve), next()), queue[0].ms);
  }
  return (given = 0, strength = 1) =>
    new Promise((resolve) => {
      const ms = given >= 1 ? Math.min(given | 0, LONGEST_BUZZ_MS) : USUAL_BUZZ_MS;
      if (queue.push({ ms, strength: Math.max(0, Math.min(1, strength)), resolve }) === 1) next();
    });
}

export function bangleOn(boot: Interpreter): object {
  const { width, height } = boot.board.screen!;
  const rectBelow = (y: number): object => ({
    x: 0,
    y,
    w: width,
    h: height - y,
    x2: width - 1,
    y2: height - 1,
  });

  let last: number[] | undefined;
  function getAccel(): object {
    const { x, y, z } = partOf(boot, 'accelerometer').controls;
    const diff = Math.hypot(...[x, y, z].map((value, at) => value - (last?.[at] ?? value)));
    last = [x, y, z];
    return { x, y, z, mag: Math.hypot(x, y, z), diff };
  }
  const setAccelRate = sampler(boot, () => Bangle.emit('accel', getAccel()));
  const setHeartRate = sampler(boot, () =>
    Bangle.emit('HRM', { ...partOf(boot, 'heart').controls }),
  );
  /** It stays on while any app wants it. */
  const heartUsers = new Set<unknown>();
  const buzz = motorOn(boot);

  const members: Members = {
    buzz,
    // It has no speaker, and beeps with its motor.
    beep: (ms?: number) => buzz(ms),
    getAccel,
    setHRMPower(isOn: unknown, app?: unknown): boolean {
      const wasOn = heartUsers.size > 0;
      if (isOn) heartUsers.add(app);
      else heartUsers.delete(app);
      if (wasOn !== heartUsers.size > 0) setHeartRate(+!wasOn);
      return heartUsers.size > 0;
    },
    isHRMOn: () => heartUsers.size > 0,
    isCharging: () => !!partOf(boot, 'battery').controls.charging,
    isLocked: () => !!partOf(boot, 'touch').controls.locked,
    setLocked: (isLocked: unknown) => (
      partOf(boot, 'touch'),
      boot.circuit.set('touch', 'locked', +!!isLocked)
    ),
    setUI: setUiOn(boot, () => Bangle),
    appRect: rectBelow(0),
    loadWidgets: () => void (Bangle.appRect = rectBelow(WIDGET_ROWS)),
    isLCDOn: () => true,
  };
  for (const name of [
    'drawWidgets',
    'setLCDPower',
    'setLCDBrightness',
    'setLCDTimeout',
    'setBacklight',
    'setOptions',
  ])
    members[name] = nothing;

  const Bangle = objectOf(boot, 'Bangle', members, {
    unheard: UNHEARD,
    onListener: (event) => event === 'accel' && setAccelRate(ACCEL_HERTZ),
  });
  followFinger(boot, Bangle);
  unlockByButton(boot);
  const battery = boot.circuit.builtIn('battery');
  if (battery)
    battery.onSet = (control) =>
      control === 'charging' && Bangle.emit(control, !!battery.controls.charging);
  return Bangle;
}
