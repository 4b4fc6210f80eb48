import fc from 'fast-check';
import { RIGHT } from '../../../../drivers/events.ts';
import { levelAsJson } from '../../../../targets/node/levels/describe.ts';
import { cells, levelText, read, refusal } from './support.ts';

const clean = levelText();

test('a level becomes a plan', () => {
  expect(read(levelText({ sessionScore: 12 }))).toEqual({
    name: 'Garden',
    warnings: [],
    plan: {
      name: 'Garden',
      score: 12,
      direction: RIGHT,
      food: { x: 6, y: 2 },
      snake: cells('3,2 2,2 1,2'),
      enemies: cells('7,7'),
      blocks: cells('5,5 5,6'),
    },
  });
});

describe('a file reads like the clean one with', () => {
  test.each([
    ['a byte-order mark', `\ufeff${clean}`],
    ['UTF-16', Buffer.from(`\ufeff${clean}`, 'utf16le')],
    ['big-endian UTF-16', Buffer.from(`\ufeff${clean}`, 'utf16le').swap16()],
    ['CRLF', clean.replaceAll('\n', '\r\n')],
    ['comments', `/* mine */ ${clean.replaceAll('\n', ' // note\n')}`],
    ['trailing commas', clean.replace(/(?<=[\d}\]])\n/g, ',\n')],
    ['no-break spaces', clean.replaceAll(' ', '\u00a0')],
    ['keys in capitals', clean.replace(/"\w+":/g, (key) => key.toUpperCase())],
    ['snake_case keys', clean.replace('gameState', 'game_state')],
    ['a direction in lower case', levelText({ direction: 'right' })],
    ['stray spaces', clean.replace(/"(\w+)"/g, '" $1 "')],
    ['numbers in quotes', clean.replace(/\d+/g, '"$&"')],
    ['whole numbers with a point', clean.replace(/\d+/g, '$&.0')],
    ['a block listed twice', levelText({ block: cells('5,5 5,6 5,5') })],
    ['a lone enemy outside a list', levelText({ enemy: { x: 7, y: 7 } })],
    ['a key repeated with the same value', clean.replace('"foodX": 6', '$&, "foodx": "6"')],
    ['a null score', levelText({ sessionScore: null })],
    ['text for an id', clean.replace('"id": 1', '"id": "first"')],
  ])('%s', (_, content) => expect(read(content)).toEqual(read(clean)));
});

test.each([[undefined], [null], [[]], [[{}]], [[null]], ['']])('%j is no enemies', (enemy) => {
  expect(read(levelText({ enemy }))).toMatchObject({ plan: { enemies: [] }, warnings: [] });
});

describe('a mistake names the file, the place and the fix', () => {
  test.each([
    [{ block: cells('25,3') }, /block\[0\] gives \(25, 3\).* 25×25 board\. Keep x from 0 to 24/],
    [{ foodY: -1 }, /line 8.*foodY gives \(6, -1\), which is off/],
    [{ snake: cells('3,2 1,2') }, /snake\[1\] at \(1, 2\) is not connected to \(3, 2\)/],
    [{ snake: cells('3,2 2,2 2,3 3,3 3,2') }, /snake\[4\].*crosses itself/],
    [{ snake: [{}] }, /snake is an empty list\. Give a list with at least one/],
    [{ block: cells('2,2') }, /snake\[1\] lies on a block/],
    [{ enemy: cells('3,2') }, /snake\[0\] lies on an enemy/],
    [{ direction: 'LEFT' }, /into the neck at \(2, 2\)\. Give UP, RIGHT or DOWN/],
    [{ direction: null }, /direction is null\. Give UP, RIGHT, DOWN or LEFT/],
    [{ direction: 'RIHGT' }, /Did you mean "RIGHT"/],
    [{ foodX: 3 }, /food on the snake/],
    [{ foodX: 5, foodY: 5 }, /food on a block/],
    [{ foodX: 7, foodY: 7 }, /food on an enemy/],
    [{ foodX: 6.5 }, /foodX is 6\.5\. Give a whole number/],
    [{ foodX: '0x6' }, /foodX is "0x6"/],
    [{ foodX: undefined }, /gameState\.foodX is missing/],
    [{ block: [{}, { x: 1 }] }, /block\[1\]\.y is missing/],
    [{ block: [[1, 1]] }, /Give an object such as { "x": …, "y": … }/],
    [{ sessionScore: 10000 }, /from 0 to 9999/],
    [{ enemy: undefined, enemies: [] }, /"enemies" is unknown\. Did you mean "enemy"/],
    [{ blocks: [] }, /Did you mean "block"/],
    [{ FOODX: 9 }, /foodX is given twice/],
  ])('%j', (changes, expected) => {
    const message = refusal(() => read(levelText(changes)));
    expect(message).toMatch(/^my-level\.json, line \d+, column \d+: [^\n]+$/);
    expect(message).toMatch(expected);
  });

  test.each([
    ['{\r\n  "id": 1\r\n  "name": "a" }', 'line 3, column 3: A comma is missing'],
    ['{ “id”: 1 }', 'straight double quotes'],
    ['{ "id": 1', 'never closed'],
    ['// nothing', 'is empty'],
    ['[1]', 'The whole file is a list of 1'],
    ['null', 'The whole file is null'],
  ])('%j', (text, expected) => expect(refusal(() => read(text))).toContain(expected));
});

test('mistakes of spelling, type and layout are reported together, in order', () => {
  const text = levelText({ sessionScore: 'x', block: cells('30,1') }).replace('foodX', 'fodX');
  expect(refusal(() => read(text)).split('\n')).toEqual([
    'my-level.json has 3 mistakes.',
    expect.stringContaining('line 5, column 21: gameState.sessionScore'),
    expect.stringContaining('line 7, column 5: The key "fodX"'),
    expect.stringContaining('block[0]'),
  ]);
});

test('cells with the wrong keys are not taken for blank ones', () => {
  expect(refusal(() => read(levelText({ block: [{ col: 1, row: 1 }] })))).toMatch(/x is missing/);
});

test('a flood of mistakes is cut short', () => {
  const text = clean.replace('"block": [', `$&${'1,'.repeat(150_000)}`);
  expect(refusal(() => read(text))).toMatch(/^(.*\n){21}.*and 149980 more\.$/);
});

test('a file that is too large or too deep is refused', () => {
  expect(refusal(() => read(clean.padEnd(2 ** 20 + 1)))).toContain('limit of 1 MB');
  expect(refusal(() => read('['.repeat(200_000)))).toContain('too deeply');
});

test('any JSON in place of any value is read or refused, and never crashes the reader', () => {
  const key = fc.constantFrom('direction', 'foodX', 'snake', 'block', 'constructor', '__proto__');
  fc.assert(
    fc.property(key, fc.jsonValue(), (name, value) => {
      try {
        expect(read(levelText({ [name]: value })).plan.snake).not.toHaveLength(0);
      } catch (error) {
        expect(error.message).toMatch(/^my-level\.json/);
      }
    }),
  );
});

test.each([
  [{ foodX: 0, foodY: 0, block: cells('1,0 0,1') }, 'cannot be reached'],
  [{ foodX: 0, foodY: 0, block: cells('1,0'), enemy: cells('0,1') }, 'cannot be reached'],
  [{ block: cells('4,2') }, 'first move hits a block'],
  [{ enemy: cells('5,5') }, 'enemy[0] is on a block at (5, 5), and is left out'],
  [{ comment: 'mine' }, '"comment" is unknown, and is ignored'],
])('%j is only a warning', (changes, expected) => {
  expect(read(levelText(changes)).warnings).toEqual([expect.stringContaining(expected)]);
});

describe('names', () => {
  test.each([
    ['Jörmungandr', 'Jormungandr'],
    ['Jo\u0308rmungandr', 'Jormungandr'],
    ['Straße – Змея', 'Strasse - Zmey'],
    ['Den 🐍', 'Den ?'],
    ['ｗｉｄｅ № 2', 'wide No 2'],
    ['a\\b~c\u0007', 'a?b?c?'],
    ['two\nlines', 'two lines'],
    ['A very long level name', 'A very long le'],
    [7, '7'],
    ['🐍', 'my-level'],
    [' ', 'my-level'],
    [null, 'my-level'],
  ])('%j shows as %j', (name, shown) => expect(read(levelText({}, name)).plan.name).toBe(shown));

  test('any name fits the LCD, and comes back as written from printable JSON', () => {
    fc.assert(
      fc.property(fc.string({ unit: 'binary' }), (text) => {
        const level = read(
          levelText({}, `a${text}z`.normalize().replaceAll(/[\ufeff\u200b]/g, '')),
        );
        expect(level.plan.name).toMatch(/^[ -[\]-}]{1,14}$/);
        expect(levelAsJson(level)).not.toMatch(/[\p{Cc}\p{Cf}]/u);
        expect(JSON.parse(levelAsJson(level)).name).toBe(level.name);
      }),
      { seed: 1 },
    );
  });

  test('a message spells out control characters', () => {
    expect(refusal(() => read(levelText({ direction: '\x1b[2J\x9b' })))).toContain(
      '"\\u001b[2J\\u009b"',
    );
  });
});
