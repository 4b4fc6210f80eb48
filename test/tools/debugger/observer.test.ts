import fc from 'fast-check';
import { Charts } from '../../../tools/debugger/charts.ts';
import { Observer } from '../../../tools/debugger/observer.ts';
import { moduleOf, observe } from '../compiler/compare.ts';
import { machines, PLAN, steps } from '../compiler/random-machine.ts';

afterAll(() => delete globalThis.inspectForTest);

test('random machines do just the same while they are observed', async () => {
  let explained = 0;
  const property = fc.asyncProperty(machines, steps, async ({ source }, inputs) => {
    const observer = new Observer(() => 0, new Charts());
    observer.record({ between: () => observer.actors, step: () => explained++ });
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
