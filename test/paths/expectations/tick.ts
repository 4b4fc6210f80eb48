export const expectation = {
  machine: 'tick',
  states: { waiting: { lasts: ({ parent }) => parent.life.period(), on: { timer: 'waiting' } } },
};
