// Generated arguments, as source text.
import fc from 'fast-check';

const sourceOf = (value): string =>
  Array.isArray(value)
    ? `[${value.map(sourceOf).join()}]`
    : typeof value === 'string'
      ? JSON.stringify(value)
      : String(value);

const source = (values) => values.map(sourceOf);
export const oneOf = (...texts: string[]) => fc.constantFrom(...texts);
const textOf = (pieces: string[], maxLength) =>
  fc.array(fc.constantFrom(...pieces), { maxLength }).map((it) => it.join(''));
export const between = (min, max) => source(fc.integer({ min, max }));

const fraction = fc
  .tuple(fc.integer({ min: -99_999, max: 99_999 }), fc.constantFrom(2, 8, 10, 100, 1000, 7, 1e5))
  .map(([top, bottom]) => top / bottom);

export const small = between(-9, 9);
/** What is seldom meant as a number, but can be given for one. */
export const awkward = oneOf(
  ...['NaN', 'Infinity', '-Infinity', '1.5', '-0.5', '-1.5', '4294967297', '-4294967297'],
  ...['undefined', 'null', 'true', '"010"', '" 2\\r"', '"x"', '""', '[2]', '{}'],
);
export const index = fc.oneof(between(-8, 8), oneOf('0', '1', '-1', '2'), awkward, awkward);
/** Is never so large that a string of that length would be made. */
export const size = index.filter((it) => !/^(Infinity|4294967297)$/.test(it));
export const place = between(0, 8);
export const int32 = fc.oneof(small, source(fc.integer()));
export const finite = fc.oneof(
  small,
  source(fraction),
  source(fraction),
  oneOf('0.5', '-2.5', '1.005'),
);
export const unit = fc.oneof(oneOf('1', '-1', '0'), source(fraction.map((it) => it % 1 || 0)));
export const number = fc.oneof(
  { weight: 5, arbitrary: finite },
  source(fc.integer({ min: 0, max: 9999 }).map((it) => it * it)),
  oneOf('NaN', 'Infinity', '-Infinity', '4294967296', '1e-7', '1000', '27', '1024'),
);

export const text = source(textOf(['a', 'b', 'ab', 'B', ' ', ',', '1', '23', '\n', '-', '.'], 7));
export const piece = source(textOf(['a', 'b', ' ', ',', '1'], 2));
export const accented = source(
  textOf(
    ['a', 'Z', 'é', 'É', ' \xa0', '@', '[', '`', '{', 'ß', '×', '÷', 'þ', ' ', '"', '\n', '\x01'],
    6,
  ),
);
export const numeral = source(
  fc.oneof(
    textOf(['0', '1', '7', '9', '.', '-', '+', ' ', '\r\n', 'e', 'x', '0x', '0b', 'f'], 4),
    fc
      .tuple(oneOf('', ' ', '0', '\t'), fraction, oneOf('', '', ' ', '\r\n', 'e2', 'E-3', 'px'))
      .map(([before, value, after]) => before + +value.toFixed(6) + after),
    oneOf('Infinity', '-Infinity', '+Infinity', 'Infinityx', '', '010', '-0x10', '1e', '5.', '.5'),
  ),
);

export const item = fc.oneof(
  between(0, 3),
  oneOf('"a"', '"1"', 'true', 'null', 'undefined', 'NaN'),
);
export const anything = fc.oneof(item, number, numeral, oneOf('false', '{}', '[1,2]'));
export const listOf = (items, maxLength = 6) =>
  fc.array(items, { maxLength }).map((it) => `[${it.join()}]`);
export const list = listOf(item);
/** May have empty slots. */
export const gappy = fc.oneof(
  list,
  fc.tuple(listOf(item, 4), between(0, 3), between(0, 3)).map((it) => `withGaps(${it.join()})`),
);
export const numbers = listOf(between(-3, 12));
export const nested = listOf(fc.oneof(small, list, listOf(fc.oneof(small, numbers), 3)), 4);
export const bytes = fc
  .tuple(oneOf('Uint8', 'Int16', 'Float64'), listOf(between(0, 20)))
  .map(([kind, values]) => `new ${kind}Array(${values})`);

const recordOf = (values) =>
  fc
    .uniqueArray(
      fc.tuple(
        oneOf(
          'a',
          'b',
          'score',
          '"two words"',
          '20',
          '3',
          '"03"',
          '"-1"',
          '4000000000',
          '3000000000',
        ),
        values,
      ),
      {
        selector: ([key]) => key,
      },
    )
    .map((entries) => `{${entries.map((it) => it.join(':')).join()}}`);
export const record = recordOf(item);
export const key = oneOf('"a"', '"score"', '"missing"');
const leaf = fc.oneof(item, text, accented, oneOf('1.5', '-0.25', 'NaN'));
export const tree = fc.oneof(
  leaf,
  recordOf(fc.oneof(leaf, listOf(leaf, 3), record)),
  listOf(record, 3),
);
export const json = source(
  fc
    .array(
      fc.oneof(
        fraction.map((it) => +it.toFixed(5)),
        fc.constantFrom(null, 7, 'a"0.3', { t: 21.3 }, []),
      ),
      { maxLength: 4 },
    )
    .map((it) => JSON.stringify(it)),
);
export const nearJson = source(
  fc.oneof(
    textOf(['[', ']', '{', '}', ',', ':', '"a"', '1', '0', '-', '.5', 'e2', ' ', 'null', "'a'"], 6),
    oneOf(
      '21.5 C',
      '[1,]',
      '{"a":1,}',
      '01',
      '1,2',
      '{"a":1}x',
      '[-]',
      '- 1',
      '0x10',
      '1.',
      '{a:1}',
      '/**/1',
    ),
    oneOf(
      '{"a":1,"a":2}',
      ' {"b" : [1, true], "7": "x y"}\r\n',
      '"\\u00e9\\n\\/"',
      '"\\x41"',
      '"a\tb"',
      '1E+2',
      '"é"',
    ),
  ),
);
export const time = fc.oneof(
  source(fc.integer({ min: -4e12, max: 4e12 })),
  source(fc.integer({ min: -9e15, max: 9e15 })),
  oneOf('0', '951782400000', '-1.5', 'NaN', 'Infinity', 'null', 'undefined', '-6e13'),
);
export const datePart = fc.oneof(between(-40, 70), between(0, 12), index);
export const dateText = source(
  oneOf(
    ...[
      'soon',
      '',
      '2020',
      '2020-06',
      '2020-13-01',
      '2020-02-30',
      '2020-01-32',
      '2020-06-05T25:00',
    ],
    ...['2020-06-05T10:20', '2020-06-05 10:20:30', '2020-06-05T10:20:30.12+02:00', '2020/6/5'],
    ...['Jan 5, 2020', '5 March 2021 10:00 PM', '6/5/2020', '-000100-01-01', '2020-06-05T10:60Z'],
  ),
);
