import type { PartType } from '../part-type.ts';

/** Between ground and 3.3 V, with its wiper on the pin. */
export const potentiometer: PartType = {
  controls: { position: { min: 0, max: 100, step: 1, initial: 50, unit: '%' } },
  create: ({ controls }) => ({ drive: () => controls.position / 100 }),
};
