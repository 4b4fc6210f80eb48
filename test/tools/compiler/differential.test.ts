import { execFileSync } from 'node:child_process';
import { onEachInterpreter } from '../../targets/pico/interpreter/available.ts';
import { compareRandomMachines } from './differential.ts';

test('dozens of random machines do what XState does', () => {
  // Babel is several times slower inside Jest's sandbox.
  const command = ['--import', 'tsx', 'test/tools/compiler/many.ts', '60', '1'];
  const output = execFileSync(process.execPath, [...process.execArgv, ...command]);
  const [, count] = /(\d+) machines and \d+ observations agree.\s*$/.exec(output);
  expect(Number(count)).toBeGreaterThanOrEqual(60);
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
