// A use is an expression over a, b, c and d, and what each of those may be.
import type fc from 'fast-check';

export type Use = [expression: string, ...args: fc.Arbitrary<string>[]];
export type Uses = Record<string, Use[]>;

export const each = (names: string, uses: (name: string) => Use[]): Uses =>
  Object.fromEntries(names.split(' ').map((name) => [name, uses(name)]));
export const under = (prefix: string, uses: Uses): Uses =>
  Object.fromEntries(Object.entries(uses).map(([name, it]) => [`${prefix}.${name}`, it]));
