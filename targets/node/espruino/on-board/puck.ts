// `Puck`: the sensors of a Puck.js 2, and its infrared LED.
import { elementsOf } from '../data.ts';
import type { Interpreter } from '../interpreter.ts';
import { batteryPercent, objectOf, partOf, sampler } from './objects.ts';

const COUNTS_IN_G = 8192;
const MAG_RATES = [80, 40, 20, 10, 5, 2.5, 1.25, 0.63, 0.31, 0.16, 0.08];
const ACCEL_RATES = [1660, 833, 416, 208, 104, 52, 26, 12.5, 1.6];

function checked(hertz: number, rates: number[], owner: string): number {
  if (rates.includes(hertz)) return hertz;
  throw new Error(`Puck.${owner} takes one of these rates: ${rates.join(', ')}.`);
}

export function puckOn(boot: Interpreter): object {
  const mag = (): object => ({ ...partOf(boot, 'magnetometer').controls });
  function accel(): object {
    const { controls } = partOf(boot, 'accelerometer');
    const [x, y, z] = [...'xyz'].map((axis) =>
      Math.min(32_767, Math.round(controls[axis] * COUNTS_IN_G)),
    );
    return { acc: { x, y, z }, gyro: { x: 0, y: 0, z: 0 } };
  }
  const setMagRate = sampler(boot, () => Puck.emit('mag', mag()));
  const setAccelRate = sampler(boot, () => Puck.emit('accel', accel()));

  const infrared = boot.circuit.builtIn('infrared');
  let sent = { sent: 0, last: [] as unknown[] };
  if (infrared) infrared.show = () => sent;

  const Puck = objectOf(boot, 'Puck', {
    light: () => partOf(boot, 'light').controls.level,
    getTemperature: () => partOf(boot, 'thermometer').controls.temperature,
    getBatteryPercentage: () => batteryPercent(boot),
    mag,
    magOn: (hertz = 0.63) => setMagRate(checked(hertz, MAG_RATES, 'magOn')),
    magOff: () => setMagRate(0),
    accel,
    accelOn: (hertz = 12.5) => setAccelRate(checked(hertz, ACCEL_RATES, 'accelOn')),
    accelOff: () => setAccelRate(0),
    IR(times: unknown): void {
      const last = elementsOf(times);
      if (!last) throw new Error('Puck.IR needs a list of times in ms.');
      sent = { sent: sent.sent + 1, last };
    },
  });
  return Puck;
}
