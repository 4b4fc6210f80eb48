// Keeps frost off some plants: a DS18B20 thermometer on B1, and a heater's relay on B3.
import type { Parts, Rules } from 'statecade';
import { assign, setup } from 'xstate';

const [CONVERT, READ] = [0x44, 0xbe];
const wire = new OneWire(B1);

/** Gives false if no thermometer answers. */
function command(byte: number): boolean {
  if (!wire.reset()) return false;
  wire.skip();
  wire.write(byte);
  return true;
}

function readCelsius(): number | null {
  if (!command(READ)) return null;
  const bytes = wire.read(2);
  return (((bytes[1] << 24) >> 16) | bytes[0]) / 16;
}

export default setup({
  types: {} as { context: { celsius: number | null } },
  actions: {
    startMeasuring: () => void command(CONVERT),
    read: assign({ celsius: readCelsius }),
    heat: (_, isOn: boolean) => digitalWrite(B3, isOn),
  },
  guards: {
    isCold: ({ context: { celsius } }) => celsius !== null && celsius < 3,
    isWarmOrUnknown: ({ context: { celsius } }) => celsius === null || celsius > 5,
  },
}).createMachine({
  id: 'frostGuard',
  context: { celsius: null },
  type: 'parallel',
  states: {
    sensor: {
      initial: 'measuring',
      states: {
        measuring: {
          entry: 'startMeasuring',
          after: { 1000: { target: 'measuring', reenter: true, actions: 'read' } },
        },
      },
    },
    heater: {
      initial: 'idle',
      states: {
        idle: {
          entry: { type: 'heat', params: false },
          always: { guard: 'isCold', target: 'heating' },
        },
        heating: {
          entry: { type: 'heat', params: true },
          always: { guard: 'isWarmOrUnknown', target: 'idle' },
        },
      },
    },
  },
});

// What follows is for the simulator and the tests. It does not go to the board.

export const parts: Parts = {
  soil: { part: 'DS18B20', pin: 'B1' },
  heater: { part: 'LED', pin: 'B3', color: 'orange' },
};

export const rules: Rules = {
  'the heater stops when it is warm': {
    whenever: ({ parts }) => parts.soil.temperature > 5,
    then: ({ parts, pin }) => !pin('B3') || parts.soil.temperature <= 5,
    within: 2000,
  },
};
