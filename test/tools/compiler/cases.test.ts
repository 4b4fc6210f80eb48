import { onEachInterpreter } from '../../targets/pico/interpreter/available.ts';
import { CASES, REGIONS, SHARED, TABLES } from './cases.ts';
import { compile, expectSameAsXstate, moduleOf, observe, observeOn } from './compare.ts';

test.each(CASES)('%s', async (_, [source, steps, part, options]) => {
  expect(await expectSameAsXstate(source, steps, options)).toContain(part);
});

// Espruino takes one for a syntax error in code that it skips, and Node would not notice.
test.each(Object.entries(REGIONS))('no array has an empty slot when %s', (_, [source]) => {
  expect(compile(source)).not.toMatch(/[[,]\s*,/);
});

test.each(Object.entries(TABLES))('the chart is a table when %s', (_, [source]) => {
  expect(compile(source)).toContain('$a.$columns =');
});

test.each([
  ['nothing else reads it', '', true],
  ['the start reads it', 'log(Object.keys(states).length);', true],
  ['a function reads it', 'setTimeout(() => log(states.s1.on.go), 1);', false],
  ['it is exported', 'export { states };', false],
])('a description that a loop fills is let go or kept when %s', (_, more, isLetGo) => {
  const code = compile(`const states = {};
    for (let n = 0; n < 40; n++) states['s' + n] = { on: { go: 's' + ((n + 1) % 40) } };
    const machine = createMachine({ initial: 's0', states }); ${more}`);
  const lastMention = code.split('\n').findLast((line) => /\bstates\b/.test(line));
  expect(lastMention === 'states = undefined;').toBe(isLetGo);
});

test.each(Object.entries(SHARED))('the functions are shared when %s', (_, [source]) => {
  expect(compile(source)).toContain('$a.$own_c');
});

onEachInterpreter('hard cases', (interpreter) => {
  test.each(CASES)('%s', async (_, [source, steps, , options]) => {
    const expected = await observe(moduleOf(source), steps, options);
    expect(await observeOn(interpreter, source, steps, options)).toEqual([expected, expected]);
  });
});
