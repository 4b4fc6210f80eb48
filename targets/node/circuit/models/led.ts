import type { PartType } from '../part-type.ts';

export const led: PartType = {
  create: ({ level, entry: { pin, to } }) => ({
    show() {
      const driven = level(pin!);
      const light = driven === undefined ? 0 : to === '3.3V' ? 1 - driven : driven;
      // A timer gives a duty cycle in steps.
      return { brightness: Math.round(100 * light) };
    },
  }),
};
