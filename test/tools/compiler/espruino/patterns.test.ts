import fc from 'fast-check';
import { toEspruino } from '../../../../tools/compiler/espruino/index.ts';
import { onEachInterpreter } from '../../../targets/pico/interpreter/available.ts';
import { oneOf } from './built-ins/arguments.ts';
import { differences } from './compare-calls.ts';
import { printedOn, printedOnNode } from './run.ts';

const joined = (parts, maxLength, between = '') =>
  fc.array(parts, { minLength: 1, maxLength }).map((it) => it.join(between));
const counted = (atom, ...counts) =>
  fc.tuple(atom, oneOf('', '', ...counts)).map((it) => it.join(''));

const set = oneOf(
  'a',
  'b',
  'B',
  '1',
  '.',
  '\\d',
  '\\w',
  '\\S',
  '\\s',
  '[ab]',
  '[^a]',
  '[a-z1]',
  '\\.',
);
const plain = joined(
  fc.oneof(
    counted(set, '*', '+'),
    counted(set, '*', '+').map((it) => `(${it})`),
    oneOf('^', '$', '|', 'a'),
  ),
  4,
);
const COUNTS = ['*', '+', '?', '{2}', '{1,2}', '{1,}', '*?', '+?', '??'];
const flat = joined(joined(counted(set, ...COUNTS), 2), 2, '|');
const group = fc
  .tuple(
    oneOf('(', '(', '(?:'),
    fc.oneof(
      flat,
      flat.map((it) => `(${it})b?`),
    ),
  )
  .map((it) => `${it.join('')})`);
const rich = joined(
  fc.oneof(
    counted(fc.oneof(set, group), ...COUNTS),
    counted(group, ...COUNTS),
    oneOf('^', '$', '\\b', '\\B', '|', '(?=a)', '(?!b)', '(a|b)\\1'),
  ),
  3,
);
const text = fc
  .array(oneOf('a', 'a', 'b', 'B', '1', ' ', '\n', '.'), { maxLength: 5 })
  .map((it) => JSON.stringify(it.join('')));

const usesOf = (count, seed) =>
  [fc.tuple(plain, oneOf('', 'i')), fc.tuple(rich, oneOf('', 'i', 'm', 's'))]
    .flatMap((patterns) => fc.sample(fc.noBias(patterns), { numRuns: count, seed }))
    .map(([source, flags]) => ({
      expression: `[b = /${source}/${flags}.exec(a), b?.index, a.replace(/${source}/g${flags}, '<$&>')]`,
      args: [text],
    }));

const SEED = Number(process.env.SEED ?? 1);

test('random patterns match as they do when they are not built', async () => {
  expect(
    await differences(printedOnNode, { uses: usesOf(25, SEED), count: 25, seed: SEED }),
  ).toEqual([]);
});

test("a pattern that Espruino's own matcher is right about costs nothing", () => {
  expect(toEspruino('print(/^a[b-]*(\\d+)/i.test(load()))')).toBe(
    'print(/^a[b-]*(\\d+)/i.test(load()));',
  );
});

onEachInterpreter('random patterns', (interpreter) => {
  test('match as they do on Node', async () => {
    const run = (code) => printedOn(interpreter, code);
    expect(
      await differences(run, { uses: usesOf(12, SEED), count: 8, seed: SEED, batch: 25 }),
    ).toEqual([]);
  });
});
