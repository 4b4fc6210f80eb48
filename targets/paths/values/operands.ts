// What a comparison or a look-up says of the values that are worth giving to one side of it.
import type { Relation } from '../../node/program/probes.ts';

const MOST_KEYS = 24;
const LONGEST_TEXT = 200;

export interface Operation {
  relation: Relation;
  operands: [left: unknown, right: unknown];
}

/** By site, the first few times that each ran. */
export type Operations = Map<number, Operation[]>;

/** The left operand or the right. */
export type Side = 0 | 1;

export const isPrimitive = (value: unknown): boolean => Object(value) !== value;

export const isLookUp = ({ relation }: Operation): boolean =>
  relation === 'key' || relation === 'in' || relation === 'has';

export const isKeyOf = (operation: Operation, side: Side): boolean =>
  isLookUp(operation) && side === (operation.relation === 'in' ? 0 : 1);

/** A number, and the next on each side in its last decimal place. */
export function around(value: number): number[] {
  const places = [0, 1, 2].find((digits) => +value.toFixed(digits) === value) ?? 3;
  return [value, ...[1, -1].map((way) => +(value + way / 10 ** places).toFixed(places))];
}

function entriesOf(table: unknown, relation: Relation): unknown[] {
  if (table instanceof Map || table instanceof Set) return [...table.keys()];
  if (typeof table !== 'string' && !Array.isArray(table) && !ArrayBuffer.isView(table))
    return relation === 'has' || isPrimitive(table) ? [] : Object.keys(table as object);
  const items = Array.from(table as ArrayLike<unknown>);
  if (relation === 'has') return items;
  // What lies past a hole was most likely put there by a wild index of the search's own.
  const hole = Array.isArray(table) ? table.findIndex((_, at) => !(at in table)) : -1;
  return [...items.keys()].slice(0, hole < 0 ? undefined : hole);
}

/** What the operand on one side would have to be, to match the other or only just not to. */
export function valuesFor(operation: Operation, side: Side): unknown[] {
  const { relation, operands } = operation;
  const [own, other] = [operands[side], operands[1 - side]];
  if (isKeyOf(operation, side)) {
    const all = entriesOf(other, relation).filter(isPrimitive);
    const some = all.length > MOST_KEYS ? [...all.slice(0, MOST_KEYS - 1), all.at(-1)] : all;
    // An object's keys are text, even where they were written as numbers.
    const areNumbers = typeof own === 'number' && some.every((key) => `${+key!}` === key);
    return areNumbers ? some.map(Number) : some;
  }
  if (relation === 'key' || relation === 'in' || !isPrimitive(other)) return [];
  if (typeof other === 'number') return relation === 'has' ? [other] : around(other);
  if (typeof other === 'string' && other.length > LONGEST_TEXT) return [];
  return relation === 'part' && !side ? [other, `${other as string}1`] : [other];
}
