// Learns the shape of a value from what the machine reads of it.
import { isRecord, type Key, type Slot } from './slot.ts';

// These go in place of a value in the test's own replays, and never into a scenario that is shown.
/** Becomes something that notes how it is used. */
export const SPY = '\0spy';
/** Becomes something that can be read and called in any way, as a function or an actor might. */
export const STAND_IN = '\0stand-in';

/** What promises and JSON ask of anything, and what every object has. */
const isNoField = (key: string): boolean =>
  key === 'then' || key === 'toJSON' || key in Object.prototype;

/** Their names are as likely to be those of fields. */
const RARE_METHODS = new Set(
  'anchor at big blink bold entries fill fixed keys link match repeat reverse search shift small sort strike sub sup values'.split(
    ' ',
  ),
);

function noteRead(slot: Slot, key: string | symbol): void {
  if (key === Symbol.iterator) return slot.decide('list');
  if (typeof key === 'symbol' || isNoField(key)) return;
  const isMember = slot.isSequence || !RARE_METHODS.has(key);
  const [ofText, ofList] = [String, Array].map(({ prototype }) => isMember && key in prototype);
  if (ofText && ofList) slot.decide('sequence');
  else if (ofText) slot.decide('string');
  else if (ofList || Number.isInteger(+key)) slot.decide('list');
  else if (key in Number.prototype) slot.decide('number');
  else slot.decide('object');
  slot.addField(key);
}

const spied = new WeakMap<object, Slot>();

function spyFor(slot: Slot, isListening: () => boolean): object {
  const toPrimitive = (hint: string): number => {
    if (hint === 'number') slot.decide('number');
    return 1;
  };
  const spy = new Proxy(slot.isSequence ? [1] : {}, {
    ownKeys(target): (string | symbol)[] {
      if (isListening()) slot.decide('object');
      return Reflect.ownKeys(target);
    },
    get(target, key): unknown {
      if (key === Symbol.toPrimitive) return toPrimitive;
      // A sequence is asked for its items and its length by its own methods too.
      if (isListening() && !Object.hasOwn(target, key)) noteRead(slot, key);
      return Reflect.get(target, key);
    },
  });
  spied.set(spy, slot);
  return spy;
}

/** No trap of a proxy hears `Array.isArray`. */
export const noteListTest = (value: unknown): void => spied.get(value as object)?.decide('list');

const standIn: object = new Proxy(() => {}, {
  apply: (): object => standIn,
  get(_, key): unknown {
    if (key === Symbol.toPrimitive) return () => 1;
    if (key === Symbol.iterator) return () => [].values();
    return key === 'then' ? undefined : standIn;
  },
});

/**
 * The same data, whose objects note the keys that they are asked for and lack.
 * Only what is asked while `isListening` is the machine's own asking.
 */
export function watched(slot: Slot, value: unknown, isListening: () => boolean): unknown {
  if (value === SPY) return spyFor(slot, isListening);
  if (value === STAND_IN) return standIn;
  const parts = value as Record<Key, unknown>;
  for (const [key, inner] of slot.partsOf(value))
    if (parts[key] !== undefined) parts[key] = watched(inner, parts[key], isListening);
  const form = slot.formFor(value);
  if (!isRecord(value) || form?.kind !== 'object' || !form.others) return value;
  const note = (key: string | symbol): void => {
    if (typeof key === 'string' && !(key in value) && !isNoField(key) && isListening())
      slot.addField(key);
  };
  return new Proxy(value, {
    get: (target, key): unknown => (note(key), Reflect.get(target, key)),
    has: (target, key): boolean => (note(key), Reflect.has(target, key)),
  });
}
