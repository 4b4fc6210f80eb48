// How the device can reach an object that existed at build time. One that the program can reach
// by itself must stay that very object, and not be written out a second time.
import type { Binding } from '@babel/traverse';
import { StateMachine } from 'xstate';
import { isOnDevice } from './exports.ts';
import type { Loaded, Origin } from './load.ts';
import { contentsOf, isObject } from './state.ts';
import { declarationOf, xstateDependents } from './statements.ts';

export interface Name {
  /** A top-level variable, and the keys that lead from it to the object. */
  variable: string;
  keys: string[];
  /** Unset if the program may later put something else there. */
  isConstant?: boolean;
}

/** A `for (let …)` variable is new in each turn, so the loop's own update is harmless. */
export const isChanging = ({ constantViolations, kind }: Binding): boolean =>
  constantViolations.some((change) => change.key !== 'update' || kind !== 'let');

export class Names {
  readonly #names = new Map<unknown, Name>();
  /** What the program holds where no expression can reach it: in a closure, a Map or a Set. */
  readonly #hidden = new Set<unknown>();

  constructor(readonly loaded: Loaded) {
    const buildOnly = xstateDependents(loaded.program, (name) => !isOnDevice(name));
    const filledAtBuild = new Set([...loaded.changes.values()].flat());
    const roots = [...loaded.values].filter(
      ([binding, value]) =>
        isObject(value) && !buildOnly.has(declarationOf(binding)) && !filledAtBuild.has(binding),
    );
    for (const [{ identifier, constant }, value] of roots) {
      this.#add(value, { variable: identifier.name, keys: [], isConstant: constant });
    }
    for (const [value, { variable, keys }] of this.#names as Map<object, Name>) {
      if (typeof value === 'function' || ArrayBuffer.isView(value)) continue;
      if (loaded.creations.has(value)) continue;
      for (const [key, field] of Object.entries(Object.getOwnPropertyDescriptors(value))) {
        this.#add(field.value, { variable, keys: [...keys, key] });
      }
    }
    const captured = (part: object): unknown[] | undefined =>
      part instanceof StateMachine ? [] : loaded.origins.get(part)?.captured();
    for (const part of contentsOf([...this.#names.keys()], captured)) {
      if (typeof part === 'object' && !this.#names.has(part) && !(part instanceof StateMachine))
        this.#hidden.add(part);
    }
  }

  #add(value: unknown, name: Name): void {
    const isNew = isObject(value) && !this.#names.has(value) && !(value instanceof StateMachine);
    if (isNew) this.#names.set(value, name);
  }

  of(value: unknown): Name | undefined {
    return this.#names.get(value);
  }

  isHidden(value: object): boolean {
    return this.#hidden.has(value);
  }

  /** The function's origin, if a copy of its source would behave as the function itself does. */
  movable(fn: object): Origin | undefined {
    const origin = this.loaded.origins.get(fn);
    if (!origin || origin.captures.some(isChanging)) return undefined;
    const sharesState = origin.captured().some((part) => isObject(part) && this.isHidden(part));
    return sharesState ? undefined : origin;
  }
}
