import type { PartType } from '../part-type.ts';

/** Open, it leaves the pin to the board's pull resistor. */
export const button: PartType = {
  controls: { pressed: { min: 0, max: 1, step: 1, initial: 0 } },
  create({ controls, entry: { pin, to = pin === 'BTN' ? '3.3V' : 'GND' } }) {
    return { drive: () => (controls.pressed ? +(to === '3.3V') : undefined) };
  },
};
