import fc from 'fast-check';
import { assign, createActor, createMachine, SimulatedClock } from 'xstate';
import { Charts } from '../../../tools/debugger/charts.ts';
import { Observer } from '../../../tools/debugger/observer.ts';
import { moduleOf, observe } from '../compiler/compare.ts';
import { machines, PLAN, steps } from '../compiler/random-machine.ts';

afterAll(() => delete globalThis.inspectForTest);

test('random machines do just the same while they are observed', async () => {
  let explained = 0;
  const property = fc.asyncProperty(machines, steps, async ({ source }, inputs) => {
    const observer = new Observer(() => 0, new Charts());
    observer.record({ between: () => observer.roster.actors, step: () => explained++ });
    globalThis.inspectForTest = (event) => observer.note(event);
    const plain = moduleOf(source);
    const observed = plain.replace(
      'machine, options',
      'machine, { ...options, inspect: inspectForTest }',
    );
    expect(await observe(observed, inputs, PLAN)).toEqual(await observe(plain, inputs, PLAN));
  });
  await fc.assert(property, { numRuns: 25, seed: 1, endOnFailure: true });
  expect(explained).toBeGreaterThan(100);
});

test('a beat is not hidden as a tick when it sets off another transition', () => {
  const machine = createMachine({
    type: 'parallel',
    context: { readings: 0 },
    states: {
      sensor: {
        initial: 'reading',
        states: {
          reading: {
            entry: assign({ readings: ({ context }) => context.readings + 1 }),
            after: { 10: { target: 'reading', reenter: true } },
          },
        },
      },
      heater: {
        initial: 'on',
        states: {
          on: { always: { guard: ({ context }) => context.readings > 2, target: 'off' } },
          off: {},
        },
      },
    },
  });
  const hidden = [];
  const observer = new Observer(() => 0, new Charts());
  observer.record({
    between: () => observer.roster.actors,
    step: ({ explanation }) => hidden.push(explanation.isTick),
  });
  const clock = new SimulatedClock();
  createActor(machine, { clock, inspect: (event) => observer.note(event) }).start();
  for (let beat = 0; beat < 3; beat++) clock.increment(10);
  expect(hidden).toEqual([false, true, false, true]);
});
