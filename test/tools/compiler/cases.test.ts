import { onEachInterpreter } from '../../targets/pico/interpreter/available.ts';
import { CASES } from './cases.ts';
import { expectSameAsXstate, moduleOf, observe, observeOn } from './compare.ts';

test.each(CASES)('%s', async (_, [source, steps, part, options]) => {
  expect(await expectSameAsXstate(source, steps, options)).toContain(part);
});

onEachInterpreter('hard cases', (interpreter) => {
  test.each(CASES)('%s', async (_, [source, steps, , options]) => {
    const expected = await observe(moduleOf(source), steps, options);
    expect(await observeOn(interpreter, source, steps, options)).toEqual([expected, expected]);
  });
});
