// The kinds of value that programs are made of, each known by a letter, and their awkward values.

export interface Kind {
  /** Its TypeScript type. `Typed` is the class of typed array that the program drew. */
  type: string;
  /** Source text that is right both as a literal and as the driver's argument. */
  values?: string[];
  /** Does a value keep the type's promise? */
  holds?: (value) => boolean;
}

const list = (text: string): string[] => text.trim().split(/ {2,}|\s*\n\s*/);
const quoted = (...texts: string[]): string[] => texts.map((it) => JSON.stringify(it));

const isNumber = (it) => typeof it === 'number';
const isString = (it) => typeof it === 'string';
const listOf = (holds) => (it) => Array.isArray(it) && Array.from(it).every(holds);
const isPrimitive = (it) => Object(it) !== it;

const COUNTS = list('0  1  1  2  2  3  4  5  2.5  0.5  -1  NaN');
const INDEXES = [...COUNTS, ...list('0  1  -1  -2  -7  9  -0.5  -1.5  Infinity  -Infinity')];
const NUMBERS = [
  ...INDEXES,
  ...list(`7  10  20  21.5  -2.5  0.25  -13  31  32  33  100  255  256  300  -129  1000  65536
    2147483647  -2147483648  2147483648  4294967295  4294967297  10000000000`),
];
const KEYS = quoted(
  ...list('a  b  a  x  on  emit  clone  length  name  10  2  0  -1  1.5  010  null  undefined'),
  ...['', 'a b', 'é', 'removeListener', 'key'],
);
const TEXTS = [
  ...quoted('', '', ' ', 'a', 'b', 'abc', 'abcabc', 'Hello, World', 'a,b,,c', 'aaa', 'a-12 b7'),
  ...quoted('21.5\r', '010', ' 7 ', '\t3\n', '-4', '+5', '.5', '5.', '1e3', '0x1F', '0b11', '12px'),
  ...quoted('0', '1', '2', '9', '10', '-', 'Infinity', 'NaN', 'null', 'undefined', 'true', 'on'),
  ...quoted('été', 'Ångström', '\xa0x\xa0', 'a\nb', 'a\0b', '"q"\\', '$&$1', '1,2', '\x7f\x01'),
];
const LOOSE = [
  ...list('undefined  undefined  undefined  null  null  null  true  false  0  1  -1  2.5  10  NaN'),
  ...quoted('', ' ', '0', '1', '010', '21.5\r', 'abc', 'null', 'undefined', '10', '9'),
];

export const TYPED_ARRAYS = list(`Uint8Array  Uint8Array  Int8Array  Uint8ClampedArray  Int16Array
  Uint16Array  Int32Array  Uint32Array  Float32Array  Float64Array`);

export const KINDS: Record<string, Kind> = {
  N: { type: 'number', values: NUMBERS, holds: isNumber },
  // An index, in range or not
  I: { type: 'number', values: INDEXES, holds: isNumber },
  // A count, never so large that memory runs out
  C: { type: 'number', values: COUNTS, holds: isNumber },
  S: { type: 'string', values: TEXTS, holds: isString },
  // A key
  K: { type: 'string', values: KEYS, holds: isString },
  B: { type: 'boolean', values: ['true', 'false'], holds: (it) => typeof it === 'boolean' },
  U: { type: 'number | string | boolean | null | undefined', values: LOOSE, holds: isPrimitive },
  A: { type: 'any', values: [...LOOSE, ...list('[]  [5]  [1, 2]  ["7"]  [null]  {}  { a: 1 }')] },
  L: {
    type: 'number[]',
    values: list(`[]  [7]  [1, 2, 3]  [3, 1, 2, 1]  [10, 9, 100, -1]  [0, NaN, 2.5]
      [5, 4, 3, 2, 1, 0]  [Infinity, -0.5, 300]`),
    holds: listOf(isNumber),
  },
  // Words
  W: {
    type: 'string[]',
    values: list(`[]  [""]  ["b", "a", "B"]  ["10", "9", "010"]  ["on", "length", "é", "on"]`),
    holds: listOf(isString),
  },
  // A list with holes and mixed items
  H: {
    type: '(number | string | boolean | null | undefined)[]',
    values: list(`[1, , 3]  [, "a"]  new Array(3)  [undefined, 2, null]  [1, "1", true]
      [null, undefined, NaN, "", 0]  ["b", undefined, 10, 9]`),
    holds: listOf(isPrimitive),
  },
  // A grid
  G: {
    type: 'number[][]',
    values: list('[]  [[]]  [[1, 2], [3, 4]]  [[2], [], [1, 0, 5]]'),
    holds: listOf(listOf(isNumber)),
  },
  T: {
    type: 'Typed',
    values: list(`new Typed(0)  new Typed(3)  new Typed([1, 2, 3])  new Typed([10, 9, 100, 0, 9])`),
    holds: ArrayBuffer.isView,
  },
  O: {
    type: '{ x: number; label: string; y?: number; on?: boolean; inner?: { z: number } | null }',
    values: list(`{ x: 1, label: "a" }  { label: "", x: -2.5, y: 0, inner: null }
      { x: 0, y: 7, on: true, label: "010", inner: { z: 3 } }`),
    holds: (it) => isNumber(it?.x) && isString(it.label) && isNumber(it.y ?? 0),
  },
  // A table
  R: {
    type: 'Record<string, number>',
    values: list(`{}  { a: 1, b: 2 }  { 10: 1, 2: 0, a: 3 }  { on: 1, length: 2 }
      { b: NaN, "-1": 4, "010": 5, 0: 6 }  { "": 1, undefined: 2, null: 3 }`),
    holds: (it) => !isPrimitive(it) && Object.values(it).every(isNumber),
  },
  // The driver is not built, so it cannot make the rest.
  M: { type: 'Map<string, number>', holds: (it) => listOf(isNumber)([...it.values()]) },
  E: { type: 'Set<number>', holds: (it) => listOf(isNumber)([...it]) },
  D: { type: 'Date' },
  F: { type: '(n: number) => number' },
  // A pattern, and one with the `g` flag
  P: { type: 'RegExp' },
  Q: { type: 'RegExp' },
  // Anything that can be shown
  V: { type: 'unknown' },
};

/** What ends an expression whose kind has no values. */
export const ENDS: Record<string, string[]> = {
  M: ['new Map«<string, number>»()', 'new Map«<string, number>»([[@K, @N], ["a", 1], [@K, 2]])'],
  E: ['new Set«<number>»()', 'new Set«<number>»(@L)'],
  D: list(`new Date(0)  new Date(951782400000)  new Date(1735689599999)  new Date(-86400001)
    new Date(@N)  new Date("2024-02-29T12:30:05.007Z")  new Date("1999-12-31")  new Date("soon")`),
  F: ['(_n:N) => _n * 2', '(_n:N) => _n - @N'],
  P: list(String.raw`/a/  /b+/  /^\d+$/  /(\d+)\.?(\d*)/  /\s/  /[a-c]{2}/i  /a|bc|/  /(a)|(b)/
    /^$/  /\bW/  /[^\w]/  /a.*?c/  /^b/m  /a.b/s  /(?:ab)+c?/  /(.)\1/  /a(?=b)/  /é/i  /,\s*/`),
  Q: list(String.raw`/a/g  /\d/g  /\s+/g  /[a-c]/gi  /x*/g  /(\w)(\w)?/g  /^./gm  /\W|$/g  /./g`),
  V: [...'NSBUALWHTOR'].map((it) => `@${it}`),
};
