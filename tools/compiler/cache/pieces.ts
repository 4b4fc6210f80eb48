// Keeps what a step made of each piece of a program, so that it is run only on those that changed.
import { resolve } from 'node:path';
import { lookUp } from './index.ts';
import { digestOf } from './store.ts';

/** Gives what `make` gives, which is JSON that depends only on `input` and the compiler. */
export type Recall<T> = (input: string, make: () => T) => T;

export const makeAnew = <T>(_input: string, make: () => T): T => make();

/** About as many builds' pieces are kept, so that going back on an edit is quick too. */
const BUILDS = 3;

/** One entry holds all of a step's pieces for the working folder. */
export function withPieces<T, Result>(step: string, work: (recall: Recall<T>) => Result): Result {
  const { found, keep } = lookUp<[string, string][]>(['pieces', step, resolve()], []);
  const pieces = new Map(found?.value);
  let [asked, made] = [0, 0];
  const result = work((input, make) => {
    // UTF-8 would make all lone surrogates the same.
    const name = digestOf(Buffer.from(input, 'utf16le'));
    const piece = pieces.has(name) ? pieces.get(name)! : (made++, JSON.stringify(make()));
    asked++;
    pieces.delete(name);
    pieces.set(name, piece);
    return JSON.parse(piece) as T;
  });
  if (made) keep({ value: [...pieces].slice(-BUILDS * asked), facts: [], warnings: [] });
  return result;
}
