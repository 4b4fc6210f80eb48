import type { PartType } from '../part-type.ts';

/** Open, it leaves the pin to its own resistor, or to the board's. */
export const button: PartType = {
  controls: { pressed: { min: 0, max: 1, step: 1, initial: 0 } },
  create({ controls, entry: { pin, resistor, to = pin!.startsWith('BTN') ? '3.3V' : 'GND' } }) {
    const closed = +(to === '3.3V');
    const open = resistor ? 1 - closed : undefined;
    return { drive: () => (controls.pressed ? closed : open) };
  },
};
