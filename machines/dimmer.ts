import { setup } from 'xstate';
import type { WakeEvent } from './events.ts';
import { applySettings, dimDisplay } from './save/settings.ts';

export const dimmer = setup({
  types: {} as { events: WakeEvent },
  actions: {
    dim: () => dimDisplay(),
    brighten: () => applySettings(),
  },
  delays: { idleTime: 60_000 },
}).createMachine({
  id: 'dimmer',
  description: 'Dims the console when it is left alone. Any activity sends it `wake`.',
  tags: 'background',
  initial: 'awake',
  states: {
    awake: {
      after: { idleTime: { target: 'dimmed', actions: 'dim' } },
      on: { wake: { target: 'awake', reenter: true } },
    },
    dimmed: {
      on: { wake: { target: 'awake', actions: 'brighten' } },
    },
  },
});
