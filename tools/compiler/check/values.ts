// Values that exist at build time and could not be made again, exactly, on the device.
import { types } from 'node:util';
import { StateMachine, type AnyStateMachine } from 'xstate';
import { OnDevice } from '../read/load.ts';
import { isChanging, type Names } from '../read/names.ts';
import { isObject, isPlain, oddKeyOf } from '../read/state.ts';
import type { Fault } from './fault.ts';

const HOIST = 'Make it in a top-level constant, or in a function.';

export class ValueCheck {
  /** The machines that were met among the values. */
  readonly machines = new Set<AnyStateMachine>();
  readonly #passed = new Set<unknown>();

  constructor(readonly names: Names) {}

  /** `outer` holds the objects that this one is a part of. */
  *faultsIn(value: unknown, outer: object[] = []): Iterable<Fault> {
    const clue = outer.at(-1);
    if (typeof value === 'symbol' || typeof value === 'bigint') {
      yield {
        problem: `Espruino has no ${typeof value} values`,
        fix: 'Use a string or a number.',
        clue,
      };
    }
    if (!isObject(value) || value instanceof OnDevice) return;
    if (value instanceof StateMachine) return void this.machines.add(value);
    if (outer.includes(value)) {
      if (typeof value !== 'function')
        yield { problem: 'a value contains itself', fix: HOIST, clue };
    } else if (!this.#passed.has(value)) {
      this.#passed.add(value);
      yield* this.#faultsInObject(value, [...outer, value]);
    }
  }

  *#faultsInObject(value: object, outer: object[]): Iterable<Fault> {
    const { names } = this;
    const creation = names.loaded.creations.get(value);
    const clue = outer.filter((one) => names.loaded.literals.has(one)).at(-1);
    if (creation) {
      for (const arg of creation.args) yield* this.faultsIn(arg, outer);
    } else if ('getInitialSnapshot' in value) {
      yield {
        problem: 'observables and hand-written actor logic are not supported',
        fix: 'Use fromCallback, and pass each value to `sendBack`.',
        clue: (value as { config?: unknown }).config ?? value,
      };
    } else if (typeof value === 'function') yield* this.#faultsInFunction(value, outer, clue);
    else if (names.of(value)) return;
    else if (names.isHidden(value)) {
      const problem = 'an object is shared with a closure, a Map or a Set that the program keeps';
      yield { problem, fix: 'Fetch it in a function, or name it in a top-level constant.', clue };
    } else if (types.isTypedArray(value)) return;
    else if (!isPlain(value)) {
      const kind = (value.constructor as { name: string } | undefined)?.name ?? 'bare object';
      yield { problem: `a ${kind} cannot be stored`, fix: HOIST, clue: clue ?? kind };
    } else if (oddKeyOf(value)) {
      const problem = `the property "${String(oddKeyOf(value))}" is a getter, or is not an ordinary field, and cannot be stored`;
      yield { problem, fix: HOIST, clue };
    } else for (const part of Object.values(value)) yield* this.faultsIn(part, outer);
  }

  *#faultsInFunction(fn: object, outer: object[], clue: unknown): Iterable<Fault> {
    const origin = this.names.loaded.origins.get(fn);
    if (this.names.movable(fn)) {
      for (const part of origin!.captured()) yield* this.faultsIn(part, outer);
    } else if (this.names.of(fn)) return;
    else if (origin) {
      const changing = origin.captures.find(isChanging)?.identifier.name;
      yield {
        problem: `a function shares ${changing ? `the changing variable "${changing}"` : 'an object'} with the code that made the machine`,
        fix: 'Keep it in the context, or at the top of the module.',
        clue: fn,
      };
    } else {
      const problem = 'a built-in, bound or class function is used as it is';
      yield { problem, fix: 'Wrap it in an arrow function.', clue };
    }
  }
}
