// The kinds of value that operators and built-ins give. 0 stands for a value that is not known yet.
import * as K from '../types/kinds.ts';

const isWithin = (kinds: K.Kinds, allowed: K.Kinds): boolean => !(kinds & ~allowed);

/** What bitwise operators take as a number from 0 to 2³¹ − 1. */
const UNSIGNED = K.WHOLE | K.BOOLEAN | K.NULLISH;
const NUMERIC = K.NUMBER | K.BOOLEAN | K.NULLISH;

/** Sums and products of integers are taken to stay within 32 bits. `literal` is the right side, if it is written out. */
export function arithmetic(
  operator: string,
  left: K.Kinds,
  right: K.Kinds,
  literal?: number,
): K.Kinds {
  if (!left || !right) return 0;
  const both = left | right;
  const signed = (isWhole: boolean): K.Kinds => (isWhole ? K.WHOLE : K.INTEGER);
  switch (operator) {
    case '&':
      return signed(isWithin(left, UNSIGNED) || isWithin(right, UNSIGNED));
    case '|':
    case '^':
      return signed(isWithin(both, UNSIGNED));
    case '>>':
      return signed(isWithin(left, UNSIGNED));
    case '<<':
      return K.INTEGER;
    case '>>>':
      return isWithin(left, UNSIGNED) || (literal ?? 0) & 31 ? K.WHOLE : K.WHOLE | K.FLOAT;
  }
  if (operator === '+' && !isWithin(both, NUMERIC))
    return isWithin(left, K.STRING) || isWithin(right, K.STRING) ? K.STRING : K.STRING | K.NUMBER;
  if (!isWithin(both, K.INTEGER | K.BOOLEAN) || !'+-*%'.includes(operator)) return K.NUMBER;
  if (operator === '%') return signed(!(left & K.NEGATIVE)) | (literal ? 0 : K.FLOAT);
  return signed(operator !== '-' && !(both & K.NEGATIVE));
}

/** What an index into it gives. Undefined if that can be anything. */
export function itemsOf(list: K.Kinds): K.Kinds | undefined {
  if (!isWithin(list, K.TYPED_ARRAY | K.STRING | K.NULLISH)) return undefined;
  return (
    (list & K.UNSIGNED_ARRAY && K.WHOLE | K.PAST_THE_END) |
    (list & K.OTHER_TYPED_ARRAY && K.NUMBER | K.PAST_THE_END) |
    (list & K.STRING && K.NAME | K.PAST_THE_END)
  );
}

const GLOBALS: [RegExp, K.Kinds][] = [
  [/^(Array(\.from|\.of)?|Object\.(keys|values|entries|getOwnPropertyNames))$/, K.ARRAY],
  [/^(peek8|peek16|digitalRead)$/, K.WHOLE],
  [
    /^(Math\.\w+|Number|(Number\.)?parse(Int|Float)|getTime|analogRead|Date\.(now|parse|UTC))$/,
    K.NUMBER,
  ],
  [/^(String(\.fromCharCode)?|btoa|atob)$/, K.STRING],
  [/^(Boolean|is(NaN|Finite)|(Array|Number)\.is\w+)$/, K.BOOLEAN],
];

/** `args` gives the kinds of all the arguments together. */
export function resultOfGlobal(
  name: string,
  isNew: boolean,
  args: () => K.Kinds,
): K.Kinds | undefined {
  if (isNew) {
    if (name === 'Date' || name === 'Array') return name === 'Date' ? K.DATE : K.ARRAY;
    return (
      K.kindOfTypedArray(name) ??
      (/^(Map|Set|Promise|RegExp|\w*Error)$/.test(name) ? K.OBJECT : undefined)
    );
  }
  if (/^Math\.(min|max|abs|floor|ceil|round|trunc)$/.test(name)) {
    const given = args();
    if (isWithin(given, K.INTEGER)) return given && (name === 'Math.abs' ? K.WHOLE : given);
  }
  return GLOBALS.find(([names]) => names.test(name))?.[1];
}

/** Of lists, strings and numbers alike. 'same' is the kind of the receiver. */
const METHODS: [RegExp, K.Kinds | 'same'][] = [
  [/^(push|unshift)$/, K.WHOLE],
  [/^(indexOf|lastIndexOf|find(Last)?Index|search)$/, K.INTEGER],
  [/^charCodeAt$/, K.WHOLE | K.FLOAT],
  [/^(includes|some|every|startsWith|endsWith)$/, K.BOOLEAN],
  [
    /^(join|toFixed|toString|charAt|substr(ing)?|trim\w*|repeat|replace(All)?|pad\w+|to\w+Case)$/,
    K.STRING,
  ],
  [/^(split|splice|flat|flatMap)$/, K.ARRAY],
  [/^(slice|concat|map|filter|sort|reverse|fill|subarray|toSorted|toReversed|with)$/, 'same'],
];

export function resultOfMethod(name: string, receiver: K.Kinds): K.Kinds | undefined {
  const result = METHODS.find(([names]) => names.test(name))?.[1];
  if (!result || !isWithin(receiver, K.LIST | K.STRING | K.NUMBER | K.NULLISH)) return undefined;
  if (result !== 'same') return result;
  return (receiver & K.LIST) | (receiver & K.STRING && K.STRING);
}
