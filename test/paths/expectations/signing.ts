import { UNSEEN } from '../kit.ts';

export const expectation = {
  machine: 'signing',
  begin: () => ({ verb: 'Leave' }),
  states: {
    spelling: { on: { hold: 'askingToLeave', done: 'signed' } },
    askingToLeave: {
      on: {
        done: ({ child }, { actorId }) =>
          actorId === 'name' ? 'signed' : !child.agreed && 'spelling',
      },
    },
    signed: UNSEEN,
  },
};
