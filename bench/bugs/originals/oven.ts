// A small oven: the element's relay on B3, a door switch on B4, and a probe on A5 (0 to 300 °C).
import type { Parts, Rules } from 'statecade';
import { assign, fromCallback, setup } from 'xstate';

type Mode = 'warm' | 'bake' | 'grill';
type OvenEvent =
  | { type: 'start'; mode: Mode; minutes: number }
  | { type: 'stop' }
  | { type: 'door.opened' }
  | { type: 'door.closed' };

const PROGRAMS: Record<string, { celsius: number }> = {
  warm: { celsius: 70 },
  bake: { celsius: 180 },
  grill: { celsius: 240 },
};
const CUT_OUT = 270;

pinMode(B4, 'input_pullup');
const isDoorOpen = () => !digitalRead(B4);
const probe = () => Math.round(analogRead(A5) * 300);

export default setup({
  types: {} as { context: { target: number; secondsLeft: number }; events: OvenEvent },
  actors: {
    door: fromCallback(({ sendBack }) => {
      const tell = () => sendBack({ type: isDoorOpen() ? 'door.opened' : 'door.closed' });
      const watch = setWatch(tell, B4, { repeat: true, edge: 'both' });
      return () => clearWatch(watch);
    }),
  },
  actions: {
    regulate: ({ context }) => digitalWrite(B3, probe() < context.target),
    elementOff: () => digitalWrite(B3, false),
    countDown: assign({ secondsLeft: ({ context }) => context.secondsLeft - 1 }),
    beep: () => digitalPulse(B5, true, 200),
  },
  guards: {
    isOverheated: () => probe() >= CUT_OUT,
    isTimeUp: ({ context }) => context.secondsLeft <= 0,
  },
}).createMachine({
  id: 'oven',
  context: { target: 0, secondsLeft: 0 },
  invoke: { src: 'door' },
  initial: 'idle',
  states: {
    idle: {
      entry: 'elementOff',
      on: {
        start: {
          guard: ({ event }) => !isDoorOpen() && event.minutes >= 1 && event.minutes <= 90,
          target: 'cooking',
          actions: assign(({ event }) => ({
            target: PROGRAMS[event.mode].celsius,
            secondsLeft: Math.round(event.minutes * 60),
          })),
        },
      },
    },
    cooking: {
      entry: 'regulate',
      on: { 'door.opened': 'paused', stop: 'idle' },
      after: {
        1000: [
          { guard: 'isOverheated', target: 'tripped' },
          { guard: 'isTimeUp', target: 'done' },
          { target: 'cooking', reenter: true, actions: 'countDown' },
        ],
      },
    },
    paused: { entry: 'elementOff', on: { 'door.closed': 'cooking', stop: 'idle' } },
    done: { entry: ['elementOff', 'beep'], on: { 'door.opened': 'idle', stop: 'idle' } },
    tripped: { entry: 'elementOff', on: { stop: { guard: () => probe() < 100, target: 'idle' } } },
  },
});

export const parts: Parts = {
  door: { part: 'button', pin: 'B4' },
  probe: { part: 'potentiometer', pin: 'A5' },
  element: { part: 'LED', pin: 'B3', color: 'red' },
};

export const rules: Rules = {
  'the element is off while the door is open': ({ parts, pin }) =>
    !(parts.door.pressed && parts.door.plugged && pin('B3')),
  'the element is off when the food is done': ({ state, pin }) =>
    !(state.matches('done') && pin('B3')),
  'the timer holds at most 90 minutes': ({ state }) => state.context.secondsLeft <= 90 * 60,
  'overheating stops the cooking': {
    whenever: ({ state }) => state.matches('cooking') && probe() >= 280,
    then: ({ state }) => !state.matches('cooking') || probe() < 280,
    within: 1500,
  },
};
