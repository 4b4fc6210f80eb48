import { toEspruino } from '../../../../tools/compiler/espruino/index.ts';
import { polyfilled } from './run.ts';
import { testPrograms } from './same-as-node.ts';

/** Gives its argument back, but the build cannot see what that is. */
const VEIL = 'const veil = (value) => [value][0];';

testPrograms('lists that are resized meanwhile', {
  'forEach skips the item after one that is spliced out': [
    `const shots = [1, 2, 2, 3, 2];
     shots.forEach((shot, at) => { if (shot === 2) shots.splice(at, 1); });
     print(shots.join());`,
    '1,2,3',
  ],
  'added items are not visited': [
    `const tour = (go) => { const list = [1, 2]; print(go(list, (it) => list.length < 9 && list.push(it)), list.length); };
     tour((list, grow) => list.forEach(grow));
     tour((list, grow) => list.map(grow).join());
     tour((list, grow) => list.filter(grow).join());
     tour((list, grow) => list.every(grow));
     tour((list, grow) => list.findIndex((it) => !grow(it)));
     tour((list, grow) => list.reduce((sum, it) => sum + grow(it), 0));
     tour((list, grow) => list.flatMap(grow).join());`,
    'undefined 4 | 3,4 4 | 1,2 4 | true 4 | -1 4 | 7 4 | 3,4 4',
  ],
  'a method that is found by its name removes items': [
    `class World { items = [1, 2, 3, 4]; drop() { this.items.shift(); } }
     const world = new World();
     print(world.items.some((it) => (world.drop(), it === 2)), world.items.join());
     print(world.items.find((it) => (world.drop(), it === 3)));`,
    'false 3,4 | 3',
  ],
  'for…of goes by index': [
    `const list = [1, 2, 3, 4], seen = [];
     for (const it of list) { seen.push(it); if (it === 2) list.splice(1, 1); if (it === 4) list.push(5); }
     print(seen.join());`,
    '1,2,4,5',
  ],
  "an object's own methods get their arguments as they are": [
    `${VEIL} const own = veil({ slice: (...all) => all.join('/'), substr: (a) => a, fill: (a, b) => a + b, toString: (a) => a });
     print(own.slice('010', Infinity, 3), own.substr(veil('x')), own.fill('a', 'b'), own.toString(veil('z')), veil('abc').slice(1, Infinity));`,
    '010/Infinity/3 x ab z bc',
  ],
});

testPrograms('lists', {
  'empty slots stay empty, and find visits them': [
    `const slots = new Array(3), sparse = [];
     sparse[2] = 'c';
     print(slots.map((it) => it).length, slots.findIndex((it) => !it), sparse.concat('d').length, 0 in sparse.slice());`,
    '3 0 4 false',
  ],
  'dates and typed arrays are found by identity': [
    `const [a, b] = [new Uint8Array(2), new Uint8Array(2)], [c, d] = [new Date(5), new Date(5)];
     const table = new Map([[a, 1], [b, 2], [c, 3]]);
     print([a, b].indexOf(b), [a].includes(b), [c, d].lastIndexOf(c), table.size, table.get(b), table.has(d), Object.is(c, d));`,
    '1 false 0 3 2 false false',
  ],
  'an empty typed array has no items': [
    `${VEIL} const none = new Int16Array(veil(0)), some = new Float32Array(2);
     print(none[0], none.map((it) => it)[0], some.subarray(2)[0], some.slice(2)[0], some.filter(Boolean)[0], none.buffer.byteLength);`,
    'undefined undefined undefined undefined undefined 0',
  ],
  'a clamped array rounds, and an array of floats takes an empty slot for NaN': [
    `const bytes = new Uint8ClampedArray([1.5, 2.5, 1.7]);
     print(bytes.join(), bytes.map((it) => it + 0.6).join(), bytes.with(0, 0.6)[0]);
     bytes.fill(Infinity).set([0.9], 1);
     print(bytes.join(), new Float32Array(new Array(1))[0], new Int8Array(1).map(() => '010')[0]);`,
    '2,2,2 3,3,3 1 | 255,1,255 NaN 10',
  ],
  'what is not a list cannot be iterated': [
    `${VEIL} for (const go of [() => [...veil({ a: 1 })], () => { for (const it of veil(undefined)) print(it); }])
       try { go(); } catch { print('throws'); }`,
    'throws | throws',
  ],
  'long lists can be spread': [
    `const many = new Uint16Array(300).map((_, at) => at);
     class Row { constructor(...cells) { this.last = cells[9]; } }
     print(Math.max(...many), Math.min(...many), new Row(...many.subarray(0, 10)).last);`,
    '299 0 9',
  ],
});

testPrograms('keys', {
  'for…in puts integers first, and leaves out the methods of a class': [
    `class Pet { name = 1; #age = 2; speak() { return this.#age; } }
     const pet = new Pet();
     pet[20] = pet[3] = pet[9] = 0;
     for (const key in pet) print(key);`,
    '3 | 9 | 20 | name',
  ],
  'for…in lists what is inherited by hand': [
    `function Old() { this.own = 1; }
     Old.prototype.shared = () => 1;
     class Young { hidden() {} }
     for (const object of [new Old(), Object.create({ base: 1 }), new Young(), null, 5]) for (const key in object) print(key);`,
    'own | shared | base',
  ],
  'for…in passes over keys that are added or deleted meanwhile': [
    `const table = { a: 1, b: 2, c: 3 };
     for (const key in table) { print(key); delete table[key]; delete table.b; table[key + 'x'] = 1; }`,
    'a | c',
  ],
  'errors, dates, patterns and maps show no insides': [
    `class Fault extends Error { code = 5; }
     print(JSON.stringify([new Fault('a'), new RangeError('b'), /x/, /xy?/, new Map([[1, 2]])]), Object.keys(new Date(0)).length);
     try { JSON.parse('{'); } catch (error) { print(JSON.stringify({ ...error, seen: 1 })); }`,
    '[{"code":5},{},{},{},{}] 0 | {"seen":1}',
  ],
  'spreading reads getters, and assigning calls setters': [
    `const source = { n: 2, get twice() { return this.n * 2; } }, target = { set n(value) { print('set', value); } };
     print({ ...source }.twice);
     Object.assign(target, { n: 3 });`,
    '4 | set 3',
  ],
  'a circle in JSON throws': [
    `const loop = { list: [] };
     loop.list.push(loop);
     try { JSON.stringify(loop); } catch (error) { print(error instanceof TypeError); }`,
    'true',
  ],
});

testPrograms('functions', {
  'a function within another has its own arguments, and an arrow has none': [
    `const curried = (...first) => (...second) => first.length + ':' + second.join();
     function outer() { return [5].map(() => arguments[0]); }
     print(curried(1)(2, 3), curried()(4), outer(7), outer(8));`,
    '1:2,3 0:4 7 8',
  ],
  'binding again changes nothing, and apply takes null': [
    `${VEIL} function name(a, b) { return this.name + a + b; }
     const once = name.bind({ name: 'first' }, 1);
     print(once.bind({ name: 'second' })(2), once.apply(null, veil(null)));`,
    'first12 first1undefined',
  ],
});

testPrograms('dates', {
  'local parts agree with each other and with the text': [
    `const date = new Date(2024, 1), zone = date.getTimezoneOffset();
     date.setHours(25, '010');
     print(date.getDate(), date.getDay(), date.getMinutes(), new Date(99, 0).getFullYear());
     print(\`\${date}\`.slice(0, 28), date.toDateString(), +new Date(...[2024, 1]) - zone * 6e4 === Date.UTC(2024, 1));`,
    '2 5 10 1999 | Fri Feb 02 2024 01:10:00 GMT Fri Feb 02 2024 true',
  ],
  'an invalid date says so': [
    `const date = new Date('soon');
     print(date.getTime(), date.getHours(), String(date), JSON.stringify(date), date.setMonth(1), isNaN(date));
     try { date.toISOString(); } catch { print('throws'); }`,
    'NaN NaN Invalid Date null NaN true | throws',
  ],
});

testPrograms('text', {
  'changing the case leaves wide characters whole': [
    `print('a€ é'.toUpperCase() === 'A€ É', '→X'.toLowerCase() === '→x', ' †'.trim() === '†');`,
    'true true true',
  ],
  'constant text is compiled as a pattern': [
    `const DIGITS = '\\\\d{2}';
     print('a123'.match(DIGITS)[0], 'xab'.search('ac?b'), [...'1234'.matchAll(DIGITS)].length);`,
    '12 1 2',
  ],
});

test.each([
  ['new RegExp(load())', 'a pattern that is made at run time'],
  ['new RegExp("a", load())', 'a pattern that is made at run time'],
  ['"abc".match("a" + load())', 'a pattern that is made at run time'],
  ['load().search(`^${load()}`)', 'a pattern that is made at run time'],
  ['new RegExp("(")', 'Unterminated group'],
  ['{ toPrecision: 1 }, (+load()).toPrecision(2)', 'the number method toPrecision'],
  ['new Date(0).toLocaleTimeString()', 'the date method toLocaleTimeString'],
  ['Object.create({}, { a: { value: 1 } })', 'a second argument for Object.create'],
  ['(() => { const o = Object.freeze({ a: 1 }); o.a++; })()', 'changes a frozen object'],
  ['(() => { const o = [1]; Object.freeze(o); o.push(2); })()', 'changes a frozen object'],
  [
    '((o) => (Object.defineProperty(o, "a", { value: 1 }), Object.keys(o)))({})',
    'cannot hide a property',
  ],
])('%s is refused', (expression, problem) => {
  expect(() => toEspruino(`print(${expression});`)).toThrow(problem);
});

test('an object can be changed until it is frozen', () => {
  expect(toEspruino('const o = {}; o.a = 1; Object.freeze(o); print(o);')).toBe('print({a:1});');
});

test.each([
  'const step = (board) => board.map((row) => row.filter((cell) => cell)); print(step(load()));',
  'function evens(list) { const out = []; list.forEach((it) => out.push(it)); return out; } print(evens(load()));',
  'const list = load(); list.slice().forEach(() => list.pop());',
  'const log = load(); log.push(1); const show = (it) => print(it); log.forEach(show); for (const it of [1]) show(it);',
  'print("abc".substr(1, peek8(0)), Object.assign({}, { a: 1 }), Math.floor(getTime()));',
])("keeps Espruino's own methods in %s", (source) => {
  expect(polyfilled(source)).not.toContain('library');
});
