// Generated arguments, as source text. What docs/build.md lists as a difference is left out.
import fc from 'fast-check';

const spell = (value): string =>
  Array.isArray(value)
    ? `[${value.map(spell).join()}]`
    : typeof value === 'string'
      ? JSON.stringify(value)
      : String(value);

const source = (values) => values.map(spell);
export const oneOf = (...texts: string[]) => fc.constantFrom(...texts);
const textOf = (pieces: string[], maxLength) =>
  fc.array(fc.constantFrom(...pieces), { maxLength }).map((it) => it.join(''));
export const between = (min, max) => source(fc.integer({ min, max }));

const fraction = fc
  .tuple(fc.integer({ min: -99_999, max: 99_999 }), fc.constantFrom(2, 8, 10, 100, 1000, 7, 1e5))
  .map(([top, bottom]) => top / bottom);

export const small = between(-9, 9);
export const index = fc.oneof(between(-8, 8), oneOf('0', '1', '-1', '1.5'));
export const maybeIndex = fc.oneof(index, index, oneOf('undefined'));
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
  textOf(['a', 'Z', 'é', 'É', 'ß', '×', '÷', 'þ', ' ', '"', '\n', '\x01'], 6),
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

export const item = fc.oneof(between(0, 3), oneOf('"a"', '"1"', 'true', 'null', 'undefined'));
export const anything = fc.oneof(item, number, numeral, oneOf('false', '{}', '[1,2]'));
export const listOf = (items, maxLength = 6) =>
  fc.array(items, { maxLength }).map((it) => `[${it.join()}]`);
export const list = listOf(item);
export const numbers = listOf(between(-3, 12));
export const nested = listOf(fc.oneof(small, list, listOf(fc.oneof(small, numbers), 3)), 4);
export const bytes = fc
  .tuple(oneOf('Uint8', 'Int16', 'Float64'), listOf(between(0, 20)))
  .map(([kind, values]) => `new ${kind}Array(${values})`);

const recordOf = (values) =>
  fc
    .uniqueArray(fc.tuple(oneOf('a', 'b', 'score', '"two words"'), values), {
      selector: ([key]) => key,
    })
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
export const time = source(fc.integer({ min: 0, max: 4e12 }));
