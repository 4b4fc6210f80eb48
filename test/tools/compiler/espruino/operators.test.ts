// Operators and members with awkward values. `given` hides a value from the build.
import { toEspruino } from '../../../../tools/compiler/espruino/index.ts';
import { testPrograms } from './same-as-node.ts';

const program = (source, lines) => [
  `globalThis.given = (value) => value; const { given } = globalThis; ${source}`,
  lines,
];

testPrograms('operators', {
  'long text that is no number is NaN': program(
    `print(given(['a line ', '-', '.', '3fa9', '1e']).map((it) => +it.repeat(70)).join(), given('-1.5e-1') * 1);`,
    'NaN,NaN,NaN,NaN,NaN -0.15',
  ),
  'text is a number as on Node': program(
    `const [line, mins, blank] = given(['21.5\\r', '010', ' ']);
     print(line > 20, mins * 1, mins - 1, -mins, ~mins, line | 0, mins == 10, blank <= 3, mins < '9');`,
    'true 10 9 -10 -11 21 true true true',
  ),
  'an update converts first': program(
    `let [a, b, c] = given(['010', '010', '7']); const box = given({ n: '010' });
     print(++a, b--, b, (c *= '02'), box.n++, box.n);`,
    '11 10 9 14 10 11',
  ),
  'undefined on both sides': program(
    `const [a, b] = given([]); const list = [1, 2]; const at = given(5) & 7;
     print(a + b, a * b, a | b, a < b, list[at] + list[at + 1]);`,
    'NaN NaN 0 false NaN',
  ),
  'a comparison of different kinds': program(
    `const [nothing, word, object] = given([undefined, 'on', {}]);
     print(nothing > word, null > given('9'), object > -1, given([5]) <= true, given(['7']) > 6);`,
    'false false false false true',
  ),
  'the text "null" is not null': program(
    `const [a, b] = given(['null', 'undefined']);
     print(a == null, b != undefined, a?.length, a === null || a === undefined, given(null) == undefined);`,
    'false true 4 false true',
  ),
  'typed arrays and dates are only equal to themselves': program(
    `const [a, b, c, d] = given([new Uint8Array(2), new Uint8Array(2), new Date(5), new Date(5)]);
     print(a === b, a !== b, a === given(a), a == b, c === d, c === given(c), c === given(5), c <= d);`,
    'false true true false false true false true',
  ),
  'a value of its own': program(
    `const coins = given({ valueOf: () => 3, toString: () => 'three' });
     print(coins === 3, coins + 1, \`\${coins}\${given()}\`, coins == 3);`,
    'false 4 threeundefined true',
  ),
  'a shift counts up to 31': program(
    `print(1 << given(33), -8 >> given(-31), given(1) << 32);`,
    '2 -4 1',
  ),
  'a product beyond 63 bits wraps': program(
    `print((given(4294967291) * 0xcc9e2d51) | 0, (given(4000000001) * 4000000003) >>> 0);`,
    '15278080 804036608',
  ),
  'delete gives true': program(`print(delete given({}).gone);`, 'true'),
});

testPrograms('members', {
  'off the edge of a typed array or a string': program(
    `const [walls, name] = [new Uint8Array([1, 2]), 'ab'];
     for (const at of given([-1, 0.5, NaN, Infinity, undefined, 2, 1]))
       print(walls[at], name[at], walls[+at], given(walls)[at], given(name)[at]);`,
    `${'undefined undefined undefined undefined undefined | '.repeat(6)}2 b 2 2 b`,
  ),
  'a write there is ignored': program(
    `const walls = new Uint8Array(2); const any = given(walls); const at = given(-1);
     walls[at] = 1; walls[at * 1]++; any[at] = 2; any[at] += 1; any[at + 2] += 3; print(walls.join());`,
    '0,3',
  ),
  'a write gives its value, whatever is stored': program(
    `const [lives, any, soft] = [new Uint8Array(2), given(new Int8Array(1)), new Uint8ClampedArray(3)];
     print(--lives[0], (lives[1] -= 5), (lives[0] = 300), (any[0] = given('010')), lives.join(), any[0]);
     given([1.5, 2.5, Infinity]).forEach((it, at) => (soft[at] = it)); print(soft.join());`,
    '-1 -5 300 010 44,251 10 | 2,2,255',
  ),
  'a number has no items': program(
    `print(given(5)[0], given(true)?.[1], given('ab')['no key']);`,
    'undefined undefined undefined',
  ),
  'a table has only its own keys': program(
    `const commands = { start: 1 }; const seen = {};
     for (const word of given(['on', 'emit', 'clone', 'removeListener', 'removeAllListeners'])) {
       const before = [commands[word], word in commands, given(commands)[word]];
       seen[word] ??= 1; seen[word] += 1; seen[word]++;
       print(...before, seen[word], word in seen);
     }
     print(given('toString') in commands, typeof commands[given('valueOf')]);`,
    `${'undefined false undefined 3 true | '.repeat(5)}true function`,
  ),
  'a missing handler throws': program(
    `const handlers = { stop() { return this === handlers; } };
     for (const word of given(['stop', 'clone'])) try { print(handlers[word]()); } catch { print('none'); }`,
    'true | none',
  ),
  'the object and the key are worked out once': program(
    `let at = 0; const rows = given([{ on: '1' }, { on: '5' }]);
     rows[at++][given('on')] *= 2; print(at, rows[0].on, rows[1].on);`,
    '1 2 5',
  ),
  'a length can be counted down': program(
    `const list = given([1, 2, 3, 4]); list.length--; list.length -= 1; print(list.join());`,
    '1,2',
  ),
  'a key that the minifier works out keeps its name': program(
    `const table = JSON.parse(given('{"x2":1}')); const key = 'x' + 2; print(table[key]);`,
    '1',
  ),
  'a computed name finds a key that has no quotes': program(
    `const moves = { stickUp: 1, stickDown: 2 }; const has = { wayUp: 3 }; const way = given('Up');
     print(moves['stick' + way], \`way\${way}\` in has, { goUp: 1 }.hasOwnProperty('go' + way));`,
    '1 true true',
  ),
});

testPrograms('assignments', {
  'text that a call appends to': program(
    `let log = given('a') + 'b'; const box = given({ log: 'c' });
     const more = () => ((log += '!'), (box.log += '?'), '.');
     print(log + given(more)(), box.log + given(more)(), log + (log += 'x'));`,
    'ab. c?. ab!!ab!!x',
  ),
  'a key that the right side adds': program(
    `const cache = given({}); const key = given('k');
     const load = given(() => ((cache[key] = 'loading'), (cache.size = 0), 'loaded'));
     cache.size = load().length; delete cache[key]; cache[key] = load(); cache.size += 6;
     cache.last = ((cache.last = 1), 2);
     print(JSON.stringify(cache));`,
    '{"size":6,"k":"loaded","last":2}',
  ),
  'a key that the right side adds, and that starts as those of the runtime do': program(
    `const cache = given({}); const load = given(() => ((cache.$size = 0), 6));
     cache.$size = load();
     print(Object.values(cache).join());`,
    '6',
  ),
  'an assignment to a setter gives what was assigned': program(
    `const dial = { get level() { return 1; }, set level(to) {} };
     class Lamp { set #on(to) {} static set count(to) {} turn() { return (this.#on = 4); } }
     print((dial.level = 5), (dial.level += 5), ++dial.level, (Lamp.count = 3), new Lamp().turn());`,
    '5 6 2 3 4',
  ),
  'text that only looks like an index is none': program(
    `const [cells, padded] = given([new Uint8Array([1, 2]), '01']);
     print(padded in cells, given('1') in cells); cells[padded] = 7; print(cells.join());`,
    'false true | 1,2',
  ),
  'a list, a text and a number know their constructors': program(
    `const [list, text] = given([Array.of(1), String.fromCharCode(65)]); Object.keys({});
     print(Array.isArray(list), list.constructor === Array, text.constructor === String);
     print(given(Number.NaN).constructor === Number, JSON.stringify({ ...list, ...text[1] }));`,
    'true true true | true {"0":1}',
  ),
  'an error with no message has an empty one': program(
    `print(new Error(given(undefined)).message.length, new Error().message.length, new Error(given(5)).message === '5');`,
    '0 0 true',
  ),
  'a no-break space is a space': program(
    String.raw`const text = given('a\xa0b');
     print(text.split(/\s+/).length, /^\S+$/.test(text), /[,\s]/.test(text), /^[\S,]+$/.test(text));`,
    '2 false true false',
  ),
  'a property is deleted from what a call gives': program(
    `const box = { x: 1, y: { z: 1 } }; const tools = given({ find: () => box });
     delete given(box).x; delete tools.find().y.z;
     print(JSON.stringify(box), delete new Array(3)[9]);`,
    '{"y":{}} true',
  ),
  'only what has items can be taken apart': program(
    `const [first] = given('ab'); print(first, NaN[given(-1)]);
     try { const [item] = given({}); print(item); } catch { print('caught'); }`,
    'a undefined | caught',
  ),
  'text in a list goes into a typed array as a number': program(
    `const fields = given('010,21\\r') + ''; const parts = fields.split(',');
     const [made, filled] = [new Uint8Array(parts), new Uint8Array(2)]; filled.set(parts);
     print(made.join(), filled.join(), new Float32Array([given(' ')])[0]);`,
    '10,21 10,21 0',
  ),
  'a list is a key as its text': program(
    `const memo = {}, one = [5], note = (...args) => (memo[args] = (memo[args] || 0) + 1);
     memo[one] = 1; memo[5]++; note(5); note(1, [2]); memo[one.slice()] += 1;
     print(JSON.stringify(memo), [7, 8][[1]]);`,
    '{"5":4,"1,2":1} 8',
  ),
  'so is a list or an object that the build cannot see': program(
    `const [one, five, any] = given([[5], { toString: () => '5' }, {}]), memo = {};
     for (const table of [memo, any]) {
       table[one] = 1; table[five]++; table[5] += 1;
       print(JSON.stringify(table), table[one], table[five], one in table, table.hasOwnProperty(one),
         Object.hasOwn(table, five), Object.prototype.hasOwnProperty.call(table, one));
       delete table[one]; print(JSON.stringify(table));
     }
     const { [one]: taken } = { 5: 'x' };
     print(taken, { [one]: 2 }[5], Object.fromEntries([[one, 3]])[5], 'abcdef'[one], { 5: () => 4 }[one]());`,
    '{"5":3} 3 3 true true true true | {} | {"5":3} 3 3 true true true true | {} | x 2 3 f 4',
  ),
  'a switch tells objects apart, and from undefined': program(
    `const KING = { rank: 1 }, PAWN = { rank: 2 }, bytes = new Uint8Array(1); let asked = 0;
     const name = (piece) => { switch ((asked++, piece)) {
       case undefined: return 'none'; case KING: return 'king';
       case PAWN: case bytes: return 'small'; case 1: return 'one'; default: return 'other'; } };
     const all = given([KING, PAWN, {}, undefined, null, new Date(1), bytes, new Uint8Array(1), 1]);
     print(all.map(name).join(), asked);
     switch (given(undefined)) { case KING: print('king'); break; default: print('none'); }`,
    'king,small,other,none,other,other,small,other,one 9 | none',
  ),
  'an object whose value is null is not null': program(
    `const [odd, none] = given([{ valueOf: () => null, toString: () => 'odd' }, null]);
     print(\`\${odd}\`, odd === null, odd !== null, none === odd, none === null, odd === odd);`,
    'odd false true false true true',
  ),
  'a view does not reach what lies before it': program(
    `const all = new Uint32Array([1, 2, 3]); const view = given(all.subarray(1));
     const [before, far] = given([Math.floor(given(-0.5)), 0x3fffffff]);
     print(view[before], view[far], Math.floor(before) in view); view[before] = 9; view[far] = 9; print(all.join());`,
    'undefined undefined false | 1,2,3',
  ),
  'arguments counts only those that were given': program(
    `function count(a, b = 2, c) { return [arguments.length, a, b, c].join(); }
     print(given(count)(), given(count)(1), given(count)(1, 3, 4, 5));`,
    '0,,2, 1,1,2, 4,1,3,4',
  ),
});

describe('a character above 255', () => {
  test.each([
    'const pad = (text) => text.padEnd(9); print(pad(load()), pad("→ " + load()));',
    'const menu = { items: ["€", load()] }; for (const it of menu.items) print(it.length);',
    'let text = load(); text += "→"; print([...text.trim()]);',
    'print([load(), load()].join("→").slice(1));',
  ])('is refused wherever its bytes would show: %s', (source) =>
    expect(() => toEspruino(source)).toThrow('a character above 255'),
  );

  test('is taken where they would not', () => {
    const source = `const name = load(), text = name.padEnd(9) + "→";
      if (text.length > 0 && text.indexOf(name) >= 0) print(text.split(","), [text].length);`;
    expect(toEspruino(source)).toContain('\\xe2\\x86\\x92');
  });
});
