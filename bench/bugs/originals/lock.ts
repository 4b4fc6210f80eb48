// A door lock. Its keypad sends lines on Serial2: "open 2580", "close", and while open "code 1234".
import type { Parts, Rules } from 'statecade';
import { assign, fromCallback, setup } from 'xstate';

interface Saved {
  code: string;
  failures: number;
}
type LockEvent =
  { type: 'open'; code: string } | { type: 'change'; code: string } | { type: 'close' };

const MOST_TRIES = 3;
const storage = require('Storage');
Serial2.setup(9600, { tx: A2, rx: A3 });

const load = (): Saved => storage.readJSON('lock.json', true) ?? { code: '2580', failures: 0 };

function parse(line: string): LockEvent | undefined {
  const [command, code = ''] = line.trim().split(' ');
  if (command === 'open') return { type: 'open', code };
  if (command === 'code' && code.length === 4) return { type: 'change', code };
  if (command === 'close') return { type: 'close' };
}

export default setup({
  types: {} as { context: Saved; events: LockEvent },
  actors: {
    keypad: fromCallback(({ sendBack }) => {
      let pending = '';
      Serial2.on('data', (text: string) => {
        const lines = (pending + text).split('\n');
        pending = lines.pop() ?? '';
        for (const line of lines) {
          const event = parse(line);
          if (event) sendBack(event);
          else Serial2.println('?');
        }
      });
    }),
  },
  actions: {
    bolt: (_, isDrawn: boolean) => digitalWrite(B3, isDrawn),
    countFailure: assign({ failures: ({ context }) => context.failures + 1 }),
    forgive: assign({ failures: 0 }),
    save: ({ context }) => storage.writeJSON('lock.json', context),
  },
  guards: { isOutOfTries: ({ context }) => context.failures >= MOST_TRIES },
}).createMachine({
  id: 'lock',
  context: () => ({ code: load().code, failures: load().failures }),
  invoke: { src: 'keypad' },
  initial: 'locked',
  states: {
    locked: {
      entry: { type: 'bolt', params: false },
      always: { guard: 'isOutOfTries', target: 'blocked' },
      on: {
        open: [
          { guard: ({ context, event }) => event.code === context.code, target: 'unlocked' },
          { actions: ['countFailure', 'save'] },
        ],
      },
    },
    unlocked: {
      entry: [{ type: 'bolt', params: true }, 'forgive', 'save'],
      after: { 8000: 'locked' },
      on: {
        close: 'locked',
        change: { actions: [assign({ code: ({ event }) => event.code }), 'save'] },
      },
    },
    blocked: { after: { 60000: { target: 'locked', actions: ['forgive', 'save'] } } },
  },
});

export const parts: Parts = { bolt: { part: 'LED', pin: 'B3', color: 'green' } };

export const rules: Rules = {
  'nobody gets a fourth try': ({ state }) => state.context.failures < 3 || state.matches('blocked'),
  'the code in use is the saved one': ({ state }) => state.context.code === load().code,
  'failures are remembered': ({ state }) => state.context.failures === load().failures,
  'the door locks itself': {
    whenever: ({ pin }) => pin('B3'),
    then: ({ pin }) => !pin('B3'),
    within: 10_000,
  },
};
