import { mkdtempSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { bundleProgram } from '../../../targets/node/program/bundle.ts';
import { asMistake, evaluate } from '../../../targets/node/program/evaluate.ts';
import { instrument } from '../../../targets/node/program/instrument.ts';
import { listening, takeTrace } from '../../../targets/node/program/probes.ts';

/** The default export of the code as it is, and instrumented. */
async function bothOf(source) {
  const file = join(mkdtempSync(join(process.env.STATECADE_TEST_FOLDER, 'probes-')), 'code.ts');
  writeFileSync(file, source);
  const program = await bundleProgram(file);
  return [program, instrument(program)].map((each) => evaluate(each).default);
}

function traceOf(work) {
  takeTrace();
  work();
  return takeTrace();
}

test('instrumented code gives the same results in the same order', async () => {
  const [plain, probed] = await bothOf(`export default () => {
    const log = [];
    const see = (value) => (log.push(String(value)), value);
    const odd = { valueOf: () => see(3), get list() { return see([1, 2]); }, get me() { return this; } };
    class Base { get(key) { return key; } }
    class Box extends Base { #n = 1; get(key) { return #n in this && super.get(key) + super[see('get')](1); } }
    const table = { Box, own() { return this === table; }, gone: 1 };
    const none = undefined;
    function* turns() { while ((yield 1) < (yield 2)) log.push('turn'); }
    const turn = turns();
    if ((see(1), see(0))) log.push('wrong');
    switch (see(2)) { case see(1): case see(2): log.push('two'); case see(3): log.push('on'); }
    for (table[see('key')] in { a: 1 }) table[see('key')] += '!';
    [table[see('first')] = see(5)] = [];
    return [
      log, odd < see(4), odd.list.includes(see(2)), odd.me[see('list')]?.[see(0)],
      none?.a[see('never')].b, none?.a.includes(see('never')), none?.[see('never')],
      new table[see('Box')]().get(1), table[see('own')](), delete table[see('gone')], table.key,
      typeof missing === 'undefined', see('own') in table, see(0) ?? see(1), see('') || see(null) && 1,
      [0, 1, 2, 1].map((it) => turn.next(it).value), table.first,
    ];
  };`);
  expect(probed()).toEqual(plain());
  expect(traceOf(probed).hits.size).toBeGreaterThan(10);
  expect(traceOf(plain).hits.size).toBe(0);
});

test('an error keeps its line and its words', async () => {
  const both = await bothOf(`const handlers = { a: () => 1 };
    export default (key, list) =>
      key === 'x' || key === 'y' || key < 'a' || key.startsWith('z') ||
      list.includes(key) ||
      handlers[key]() ||
      key === 'w';`);
  const messagesOf = (run) =>
    [['b'], ['b', 5], ['b', []]].map((given) => {
      try {
        return run(...given);
      } catch (error) {
        return asMistake(error).message.replace(/.*code.ts:/, '');
      }
    });
  expect(messagesOf(both[1])).toEqual(messagesOf(both[0]));
  expect(messagesOf(both[1])[2]).toBe('5: handlers[key] is not a function');
});

test('a trace tells branches, counts and the keys of a table apart', async () => {
  const [, score] = await bothOf(`const POINTS = [0, 40, 100];
    export default (turns, lines) => { for (let n = 0; n < turns; n++); return 1 + POINTS[lines]; };`);
  const hitsOf = (...given) => traceOf(() => score(...given)).hits;
  expect(hitsOf(4, 0)).toEqual(hitsOf(4, 0));
  expect(hitsOf(4, 0)).not.toEqual(hitsOf(5, 0));
  expect(hitsOf(4, 0)).not.toEqual(hitsOf(4, 2));
});

test('a trace gives how near a comparison came to its other outcome', async () => {
  const [, isHot] = await bothOf('export default (degrees) => degrees > 90;');
  expect([...traceOf(() => [20, 85, 60].map(isHot)).distances.values()]).toEqual([5]);
  expect(traceOf(() => [20, 95].map(isHot)).distances.size).toBe(0);
});

test('a listener hears the operands', async () => {
  const [, look] = await bothOf(`export default (key) => {
    switch (key) { case 'a': }
    return [key in { b: 1 }, { c: 1 }[key], ['d'].includes(key), key.startsWith('e'), key >= 'f'];
  };`);
  const heard = [];
  listening(
    (_, ...operation) => heard.push(operation),
    () => look('k'),
  );
  expect(heard).toEqual([
    ['call', undefined, undefined],
    ['==', 'k', 'a'],
    ['in', 'k', { b: 1 }],
    ['key', { c: 1 }, 'k'],
    ['has', ['d'], 'k'],
    ['part', 'k', 'e'],
    ['>=', 'k', 'f'],
  ]);
});
