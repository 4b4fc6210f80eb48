import { forwardTo, sendTo, setup } from 'xstate';
import type { InputEvent } from '../../../drivers/events.ts';
import { confirm } from '../../screens/confirm.ts';
import { nameEntry } from '../../screens/name-entry.ts';

export const signing = setup({
  types: {} as { events: InputEvent },
  actors: { confirm, nameEntry },
  actions: {
    toDialog: forwardTo('dialog'),
    toName: forwardTo('name'),
    redrawName: sendTo('name', { type: 'redraw' }),
    confirmName: sendTo('name', { type: 'button.press' }),
  },
  guards: { agreed: (_, agreed: boolean) => agreed },
}).createMachine({
  id: 'signing',
  description: 'Asks for the name to put in the top ten. Leaving keeps it as it stands.',
  invoke: { id: 'name', src: 'nameEntry', onDone: '.signed' },
  initial: 'spelling',
  states: {
    spelling: {
      on: {
        'stick.*': { actions: 'toName' },
        'button.press': { actions: 'toName' },
        'button.hold': 'askingToLeave',
      },
    },
    askingToLeave: {
      invoke: {
        id: 'dialog',
        src: 'confirm',
        input: 'Leave',
        onDone: [
          {
            guard: { type: 'agreed', params: ({ event }) => event.output },
            actions: 'confirmName',
          },
          { target: 'spelling', actions: 'redrawName' },
        ],
      },
      on: { 'stick.*': { actions: 'toDialog' }, 'button.press': { actions: 'toDialog' } },
    },
    signed: { type: 'final' },
  },
});
