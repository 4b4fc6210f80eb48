import { onEachInterpreter } from '../../targets/pico/interpreter/available.ts';
import { compareRandomMachines } from './differential.ts';

test('dozens of random machines do what XState does', async () => {
  const { machines } = await compareRandomMachines(60, 1);
  expect(machines).toBeGreaterThanOrEqual(60);
});

onEachInterpreter('random machines', (interpreter) => {
  test.each([0, 1, 2, 3, 4, 5])(
    'sample %i does what XState does, as text and tokenised',
    async (seed) => {
      const { observations } = await compareRandomMachines(1, seed, interpreter);
      expect(observations).toBeGreaterThan(0);
    },
  );
});
