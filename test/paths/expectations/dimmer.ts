export const expectation = {
  machine: 'dimmer',
  states: {
    awake: { lasts: 60_000, on: { timer: 'dimmed', wake: 'awake' } },
    dimmed: { shows: () => ({ dimmed: true }), on: { wake: 'awake' } },
  },
  tours: {
    'dims, and wakes': (player) => player.do('wait 61000, down'),
  },
};
