// A machine as plain data: its whole chart, with names in the place of code.
import { combinedGuardName } from '../combined-guard.ts';
import { isData, isFields, type Fields } from '../studio/data.ts';

type Convert = (value: unknown) => unknown;

/** What is computed has no value until it runs, and half of it would mislead. */
const ifData: Convert = (value) => (isData(value) ? value : undefined);

const convertFields = (fields: Fields, converterOf: (key: string) => Convert): Fields =>
  Object.fromEntries(
    Object.entries(fields)
      .map(([key, value]) => [key, value === undefined ? value : converterOf(key)(value)] as const)
      .filter(([, value]) => value !== undefined),
  );

const oneOrMany =
  (convert: Convert): Convert =>
  (value) =>
    Array.isArray(value) ? value.map(convert) : convert(value);

const eachField =
  (convert: Convert): Convert =>
  (value) =>
    convertFields(value as Fields, () => convert);

/** An action or a guard. An inline one gets a name, since leaving it out would change the chart. */
const named: Convert = (value) => {
  if (typeof value !== 'function') return part(value);
  return (value as { type?: string }).type ?? (value.name || 'inline');
};

/** A state, a transition or an invocation; or the string that is short for one. */
function part(value: unknown): unknown {
  return isFields(value) ? convertFields(value, (key) => CONVERTERS[key] ?? ifData) : value;
}

/** `undefined` forbids an event, as an empty transition does, and must not be left out. */
const withBans = (on: Fields): Fields =>
  Object.fromEntries(Object.entries(on).map(([event, value]) => [event, value ?? {}]));

const CONVERTERS: Record<string, Convert> = {
  states: eachField(part),
  on: (value) => eachField(oneOrMany(part))(withBans(value as Fields)),
  after: eachField(oneOrMany(part)),
  initial: part,
  always: oneOrMany(part),
  invoke: oneOrMany(part),
  onDone: oneOrMany(part),
  onError: oneOrMany(part),
  onSnapshot: oneOrMany(part),
  entry: oneOrMany(named),
  exit: oneOrMany(named),
  actions: oneOrMany(named),
  guard: (guard) => combinedGuardName(guard) ?? named(guard),
  src: (src) => (typeof src === 'string' ? src : ((src as { id?: string }).id ?? 'inline')),
};

export const definitionOf = ({ config }: { config: object }): Fields => part(config) as Fields;
