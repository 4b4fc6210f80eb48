// The steps that every project has.
import { LARGEST_SEED } from '../seed.ts';
import type { Part } from './part.ts';
import { alone, mistake, readDuration, wordsOf } from './words.ts';

export const power: Part = {
  usage: { steps: 'wait MS, power-cycle, show', preamble: 'seed N' },
  steps: {
    wait(rest, name) {
      const ms = readDuration(name, wordsOf(rest));
      return { play: () => [ms] };
    },
    'power-cycle': alone({ run: (device) => device.powerOn() }),
    // Whoever plays the scenario takes the frame.
    show: alone({}),
    seed(rest) {
      const digits = wordsOf(rest).join(' ');
      if (!/^\d+$/.test(digits) || Number(digits) > LARGEST_SEED)
        mistake(`seed needs a whole number from 0 to ${LARGEST_SEED}`, wordsOf(rest));
      return { prepare: (start) => (start.seed = Number(digits)) };
    },
  },
};
