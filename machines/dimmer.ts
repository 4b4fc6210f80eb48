import { setup } from 'xstate';
import type { StirEvent } from './events.ts';
import { applySettings, dimDisplay } from './save/settings.ts';

export const dimmer = setup({
  types: {} as { events: StirEvent },
  actions: {
    dim: () => dimDisplay(),
    wake: () => applySettings(),
  },
  delays: { idleTime: 60_000 },
}).createMachine({
  id: 'dimmer',
  description: 'Dims the console when it is left alone. Any input is a `stir`, which wakes it.',
  tags: 'background',
  initial: 'awake',
  states: {
    awake: {
      after: { idleTime: { target: 'dimmed', actions: 'dim' } },
      on: { stir: { target: 'awake', reenter: true } },
    },
    dimmed: {
      on: { stir: { target: 'awake', actions: 'wake' } },
    },
  },
});
