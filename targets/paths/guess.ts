// Likely values for a field of an event or of the input, from how the program's text uses it.
const MOST_GUESSES = 8;
const DEEPEST = 3;

const LITERAL = String.raw`-?\d+(?:\.\d+)?(?:e\d+)?|"[^"\\\n]*"|true\b|false\b`;
const OPERAND = String.raw`${LITERAL}|[\w$.]+`;
const COMPARISON = String.raw`\s*(?:[=!]==?|[<>]=?)\s*`;
const OF_TEXT =
  /^(trim|to\w+Case|startsWith|endsWith|split|char\w*At|match|replace\w*|pad\w+|substring)$/;
const OF_LIST = /^(map|filter|forEach|reduce|some|every|find\w*|join)$/;
const OF_EITHER = /^(length|includes|indexOf|slice|concat|at)$/;

/** Text under these keys is mostly the chart's own. */
const OF_CHARTS =
  /^(target|id|type|src|initial|guard|actions|entry|exit|history|tags|description)$/;

const found = (code: string, pattern: string): string[] =>
  [...code.matchAll(new RegExp(pattern, 'g'))].map(([, first]) => first);

const escaped = (name: string): string => name.replace(/\W/g, '\\$&');

/** A literal, or what a constant or a field of that name starts as. */
function valuesOf(code: string, operand: string): unknown[] {
  const isLiteral = new RegExp(`^(?:${LITERAL})$`).test(operand);
  const name = escaped(operand.split('.').at(-1)!);
  const literals = isLiteral ? [operand] : found(code, String.raw`\b${name}\s*[=:]\s*(${LITERAL})`);
  return literals
    .filter((text) => isLiteral || text[0] !== '"' || !OF_CHARTS.test(name))
    .map((text): unknown =>
      text[0] === '"' ? text.slice(1, -1) : /^[tf]/.test(text) ? text === 'true' : +text,
    );
}

/** A value, and one on each side of it. */
function around(value: unknown): unknown[] {
  if (typeof value === 'number') return [value, value + 1, value - 1];
  return [value, typeof value === 'boolean' ? !value : 'other'];
}

const comparedWith = (code: string, name: string): unknown[] =>
  [
    ...found(code, String.raw`\b${name}${COMPARISON}(${OPERAND})`),
    ...found(code, String.raw`(${OPERAND})${COMPARISON}(?:[\w$]+\.)*${name}\b(?![.(])`),
    ...found(code, String.raw`switch \([\w$.]*\b${name}\) \{([^]{0,2000})`).flatMap((body) =>
      found(body, `case (${LITERAL}):`),
    ),
  ].flatMap((operand) => valuesOf(code, operand));

/** The first of each field's guesses, then the second, and so on. */
export function guessObjects(code: string, fields: string[], depth = 0): Record<string, unknown>[] {
  const guesses = fields.map((field) => guessValues(code, field, depth));
  return Array.from({ length: Math.max(1, ...guesses.map(({ length }) => length)) }, (_, nth) =>
    Object.fromEntries(fields.map((field, at) => [field, guesses[at][nth % guesses[at].length]])),
  );
}

export function guessValues(code: string, field: string, depth = 0): unknown[] {
  // What is kept in the context under another name may be tested there.
  const keptAs = found(
    code,
    String.raw`([\w$]+): (?:\([^()]*\) => )?[^,;{}()\n]*\w\.${escaped(field)}\b(?![.(])`,
  );
  const names = [field, ...keptAs].map(escaped);
  const members = [
    ...new Set(names.flatMap((name) => found(code, String.raw`\.${name}\??\.([\w$]+)`))),
  ];
  if (members.some((member) => OF_LIST.test(member))) return [[1, 2], []];
  const parts = members.filter(
    (member) => !OF_TEXT.test(member) && !OF_EITHER.test(member) && member !== 'toFixed',
  );
  if (parts.length && depth < DEEPEST) return guessObjects(code, parts, depth + 1);

  const isIndex = names.some((name) => new RegExp(String.raw`\[[\w$.]+\.${name}\]`).test(code));
  const compared = names.flatMap((name) => comparedWith(code, name)).flatMap(around);
  const [initial] = names.flatMap((name) => valuesOf(code, name));
  const isText = typeof initial === 'string' || members.some((member) => member !== 'toFixed');
  const usual = isText
    ? ['text', '', 'a much longer text']
    : typeof initial === 'boolean'
      ? [true, false]
      : isIndex
        ? [1, 0, 2, 3, 4, 5, 6, 7]
        : [1, 0, 100];
  const fitting = usual.filter((value) => !compared.length || typeof value === typeof compared[0]);
  return [...new Set([...compared, ...fitting])].slice(0, MOST_GUESSES);
}
