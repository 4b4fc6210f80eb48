import { runInNewContext } from 'node:vm';
import { toEspruino } from '../../../../tools/compiler/espruino/index.ts';
import { runOnNode } from './programs.ts';

const mangled = (source) => toEspruino(source, { mangleProperties: true });
const PRIVATE = 'const mine = { unlisted: 1 }; [1, 2].forEach((n) => print(mine.unlisted += n));';

test.each(
  Object.entries({
    'Object.keys': 'print(Object.keys({ score: 1, lives: 2 }))',
    'Object.entries, passed as a value': 'print([{ score: 1 }].map(Object.entries))',
    'for…in, with what is inherited': 'for (const key in Object.create({ score: 1 })) print(key)',
    'keys that are added later, by another function': `
      const fill = (it) => { it.score = 1; it.lives++; }, o = {};
      [o, {}].forEach(fill); print(Object.keys(o))`,
    'an object that is passed, stored and returned': `
      const box = { items: [] }, put = (it) => box.items.push(it), take = () => box.items.pop();
      put({ score: 1 }); put({ lives: 1 }); print(Object.keys(take()), Object.keys(take()))`,
    'copies and rests': `
      const f = ({ first, ...rest }) => print(Object.keys({ ...rest, more: first }));
      f({ first: 1, score: 2 }); f({ lives: 3 })`,
    'instances and getters': `
      class A { score = 1; get state() { return { lives: this.score }; } }
      print(Object.keys(new A()), Object.keys(new A().state))`,
    'call, apply, bind and arguments': `
      function f() { print(Object.keys(this), Object.keys(arguments[1])); }
      f.call({ one: 1 }, 0, { two: 1 }); f.apply({ three: 1 }, [0, { four: 1 }]); f.bind({ five: 1 }, 0)({ six: 1 })`,
    'what is thrown': 'try { throw { score: 1 }; } catch (e) { print(Object.keys(e)); }',
    'a Map, reduce and sort': `
      const rows = [...new Map([[1, { score: 1 }]]).values()].sort();
      print(Object.keys(rows.reduce((all, it) => Object.assign(all, it), { lives: 1 })))`,
    'JSON.stringify, at any depth': 'print(JSON.stringify({ player: { scores: [{ best: 1 }] } }))',
    'JSON.parse': `print(JSON.parse('{"player":{"best":4}}').player.best, { player: 1, best: 2 }.best)`,
    'a match': `const own = { index: 5 }; print(/b/.exec('ab').index, own.index++, own.index)`,
  }),
)('shortening leaves the keys alone for %s, and still shortens others', (_, source) => {
  const code = mangled(`${source};${PRIVATE}`);
  expect(runOnNode(code)).toEqual(runOnNode(`${source};${PRIVATE}`));
  expect(code).not.toContain('unlisted');
});

test.each([
  ['a module', 'require("Wifi")'],
  ['a declared global', '/* global wifi */ wifi'],
  ['a property of global', 'global.wifi'],
  ["a class of Espruino's", 'new OneWire(B3)'],
])('%s is given the names that were written, and is read by them', (_, wifi) => {
  const code = mangled(`
    const own = { address: 1 };
    ${wifi}.connect({ password: own.address++ }, (reply) => print(reply.address, own.address));`);
  const printed: unknown[] = [];
  const driver = { connect: ({ password }, done) => done({ address: password + 6 }) };
  runInNewContext(code, {
    ...{ require: () => driver, wifi: driver, global: { wifi: driver }, B3: 0 },
    OneWire: function () {
      return driver;
    },
    print: (...values) => printed.push(...values),
  });
  expect(printed).toEqual([7, 2]);
});

test.each([
  ['is listed', 'print(Object.keys({ $price: 1 }))', '$price'],
  ['is asked for', `print("$ref" in JSON.parse('{"$ref":1}'))`, 'true'],
  ['is read from outside', `print(JSON.parse('{"$ref":7}').$ref)`, '7'],
  [
    'was set by a computed key',
    'const o = {}; for (const key of "$x $y".split(" ")) o[key] = { score: 1 }; o.$z = 0; print(Object.keys(o.$x))',
    'score',
  ],
])('a name that starts with $ is like any other when it %s', (_, source, printed) => {
  for (const code of [toEspruino(source), mangled(source)])
    expect(runOnNode(code)).toEqual([printed]);
});
