// What one boot has noted of the things that cannot be read from outside.
import type { VirtualClock } from '../../../tools/debugger/clock.ts';
import type { Description } from './fingerprint.ts';

export class Notes {
  readonly descriptions = new WeakMap<object, () => Description>();
  /** What each timer will do, by its id. */
  readonly timers = new Map<number, () => unknown[]>();

  constructor(
    readonly clock: VirtualClock,
    /** Rules out a proof. It does not throw, since the program could catch that. */
    readonly doubt: (reason: string) => void,
  ) {}

  /** From now on, the value is compared by these parts, and by any fields that the program hangs on it. */
  standFor<T extends object>(value: T, parts: () => unknown[]): T {
    const own = Object.keys(value);
    this.descriptions.set(value, () => {
      const added = Object.keys(value).filter((key) => !own.includes(key));
      return { parts: [...parts(), ...added.flatMap((key) => [key, value[key as keyof T]])] };
    });
    return value;
  }

  nameLastTimer(parts: () => unknown[]): void {
    this.timers.set(this.clock.ids.at(-1)!, parts);
  }
}
