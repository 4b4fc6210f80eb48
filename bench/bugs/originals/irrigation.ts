// Waters dry soil morning and evening. The town forbids it from 10:00 to 18:00, and on Sundays.
import type { Parts, Rules } from 'statecade';
import { assign, setup } from 'xstate';

const MINUTE = 60_000;
const WATERING_HOURS = [6, 19];
const SUNDAY = 0;

pinMode(B4, 'input_pullup');
const isTankEmpty = () => !digitalRead(B4);
const moisture = () => analogRead(A5) * 100;

function isWateringTime(date: Date) {
  return date.getDay() !== SUNDAY && WATERING_HOURS.includes(date.getHours());
}

export default setup({
  types: {} as { context: { minutes: number }; events: { type: 'skip' } | { type: 'refilled' } },
  actions: {
    pump: (_, isOn: boolean) => digitalWrite(B3, isOn),
    startCounting: assign({ minutes: 0 }),
    count: assign({ minutes: ({ context }) => context.minutes + 1 }),
  },
  guards: {
    shouldWater: () => isWateringTime(new Date()) && moisture() < 35 && !isTankEmpty(),
    isTankEmpty,
    hasHadEnough: ({ context }) => context.minutes >= 9 || moisture() > 60,
  },
}).createMachine({
  id: 'irrigation',
  context: { minutes: 0 },
  initial: 'waiting',
  states: {
    waiting: {
      after: {
        [5 * MINUTE]: [
          { guard: 'shouldWater', target: 'watering' },
          { target: 'waiting', reenter: true },
        ],
      },
    },
    watering: {
      entry: ['startCounting', { type: 'pump', params: true }],
      exit: { type: 'pump', params: false },
      on: { skip: 'soaking' },
      initial: 'running',
      states: {
        running: {
          after: {
            [MINUTE]: [
              { guard: 'isTankEmpty', target: '#irrigation.dry' },
              { guard: 'hasHadEnough', target: '#irrigation.soaking' },
              { target: 'running', reenter: true, actions: 'count' },
            ],
          },
        },
      },
    },
    soaking: { after: { [60 * MINUTE]: 'waiting' } },
    dry: { on: { refilled: 'waiting' } },
  },
});

export const parts: Parts = {
  soil: { part: 'potentiometer', pin: 'A5' },
  tankEmpty: { part: 'button', pin: 'B4' },
  pump: { part: 'LED', pin: 'B3', color: 'blue' },
};

/** A watering is judged by when it starts. */
const isStarting: Rules[string] = ({ state }) =>
  state.matches('watering') && state.context.minutes === 0;

export const rules: Rules = {
  'no watering starts in the heat of the day': (now) =>
    !isStarting(now) || new Date().getHours() < 10 || new Date().getHours() >= 18,
  'no watering starts on a Sunday': (now) => !isStarting(now) || new Date().getDay() !== 0,
  'the pump runs for ten minutes at most': {
    whenever: ({ pin }) => pin('B3'),
    then: ({ pin }) => !pin('B3'),
    within: 10 * MINUTE,
  },
  'the pump does not run dry for long': {
    whenever: ({ pin }) => pin('B3') && isTankEmpty(),
    then: ({ pin }) => !pin('B3') || !isTankEmpty(),
    within: MINUTE,
  },
};
