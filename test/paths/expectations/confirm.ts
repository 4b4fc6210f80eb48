import { RED } from '../../../drivers/colours.ts';
import { QUESTION } from '../icons.ts';
import { picture, UNSEEN } from '../kit.ts';

export const expectation = {
  machine: 'confirm',
  begin: () => ({ agreed: false }),
  tellApart: ({ agreed }) => agreed,
  states: {
    asking: {
      shows: ({ parent, agreed }) => ({
        lcd: ['are you sure?', `${parent.verb}: ${agreed ? ' No →Yes' : '→No  Yes'}`],
        leds: picture(QUESTION, RED),
      }),
      on: {
        stick(it, { type, repeat }) {
          if (!repeat) it.agreed = /right|down/.test(type);
        },
        press: 'answered',
      },
    },
    answered: UNSEEN,
  },
};
