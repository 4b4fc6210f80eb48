// The keys that each part of a chart may have, in XState 5 and 4, and what each may hold.
import { isFields, type Fields } from './data.ts';
import { named, type Mistake, type Path } from './mistakes.ts';

type Rule = [wanted: string, fits: (value: unknown) => boolean];
export type Shape = Record<string, Rule>;

const isText = (value: unknown): boolean => typeof value === 'string';
const oneOf = (...choices: unknown[]): Rule => [
  `one of ${choices.map(named).join(', ')}`,
  (value) => choices.includes(value),
];

/** It is free, or is looked at where it is read. */
const ANY: Rule = ['', () => true];
const TEXT: Rule = ['text', isText];
const TEXTS: Rule = ['text, or a list of texts', (value) => [value].flat().every(isText)];
const FLAG: Rule = ['true or false', (value) => typeof value === 'boolean'];
const OBJECT: Rule = ['an object', isFields];
const TABLE: Rule = ['an object', (value) => typeof value === 'object'];
const anyOf = (keys: string): Shape => Object.fromEntries(keys.split(' ').map((key) => [key, ANY]));
const gone = (what: string): Rule => [
  `nothing: XState 5 has no such thing, so ${what}`,
  (value) => value === false || (Array.isArray(value) && !value.length),
];

export const STATE: Shape = {
  ...anyOf('entry exit invoke always onDone output meta onEntry onExit data key order'),
  id: TEXT,
  description: TEXT,
  initial: ['the name of a state', (value) => isText(isFields(value) ? value.target : value)],
  type: oneOf('atomic', 'compound', 'parallel', 'final', 'history'),
  history: oneOf('shallow', 'deep', true, false),
  target: TEXTS,
  tags: TEXTS,
  states: OBJECT,
  on: TABLE,
  after: TABLE,
  activities: gone('invoke an actor'),
};

export const ROOT: Shape = {
  ...STATE,
  ...anyOf('types schemas schema tsTypes predictableActionArguments preserveActionOrder strict'),
  context: ['an object', (value) => isFields(value) || /^\{\{/.test(String(value))],
  version: TEXT,
  options: OBJECT,
};

export const TRANSITION: Shape = {
  ...anyOf('actions guard cond meta'),
  target: TEXTS,
  description: TEXT,
  reenter: FLAG,
  internal: FLAG,
  in: ['a state', (value) => isText(value) || isFields(value)],
};

export const INVOCATION: Shape = {
  ...anyOf('src input data onDone onError onSnapshot meta description'),
  id: TEXT,
  systemId: TEXT,
  autoForward: gone('forward each event with an action'),
};

export function whatIs(value: unknown): string {
  if (Array.isArray(value)) return 'a list';
  return isFields(value) ? 'an object' : named(value);
}

/** Gives the fields that are sound. XState would pass over a misspelt key, and `"gaurd"` guards nothing. */
export function checked(value: Fields, shape: Shape, path: Path, mistakes: Mistake[]): Fields {
  const sound = Object.entries(value).filter(([key, part]) => {
    // Such as `$schema`.
    if (key.startsWith('$') || part === null || part === undefined) return false;
    const at = [...path, key];
    if (!Object.hasOwn(shape, key)) {
      const problem = `XState has no ${named(key)} here. Correct it, or remove it.`;
      return !mistakes.push({ path: at, problem, slip: [key, Object.keys(shape)] });
    }
    const [wanted, fits] = shape[key];
    const problem = (): string => `${named(key)} is ${whatIs(part)}. Give ${wanted}.`;
    return fits(part) || !mistakes.push({ path: at, problem: problem() });
  });
  return Object.fromEntries(sound);
}
