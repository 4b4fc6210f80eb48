import { readFileSync } from 'node:fs';
import { PURPLE } from '../../../drivers/colours.ts';
import { INFORMATION } from '../icons.ts';
import { picture, UNSEEN } from '../kit.ts';

const { version } = JSON.parse(readFileSync('package.json', 'utf8'));

export const expectation = {
  machine: 'about',
  begin: () => ({ lines: ['Statecade', `Version ${version}`] }),
  states: {
    reading: { shows: () => ({ leds: picture(INFORMATION, PURPLE) }), on: { press: 'closed' } },
    closed: UNSEEN,
  },
};
