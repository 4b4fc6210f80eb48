// What a chart names and nothing implements, and what a simulation does in its place.
import type { AnyStateMachine } from 'xstate';
import { UserError } from '../../errors/user-error.ts';
import type { Xstate } from './built-in.ts';
import { named, type Mistake, type Path } from './mistakes.ts';
import { isPlacedName } from './names.ts';

export interface Lack {
  /** A value is one that Studio wrote as code. */
  kind: 'action' | 'guard' | 'actor' | 'delay' | 'value';
  name: string;
  path: Path;
}

export const GIVE_CODE = 'To give a chart its code, use fromStudio() of "statecade/studio".';

/** The name stands for code that was written, and is not in the JSON. */
const isLostCode = (name: string): boolean =>
  /^(inline:|xstate\.)/.test(name) || isPlacedName(name);

/** XState skips an action that was only ever a name. Without any other, the chart is not the machine. */
export const isEssential = ({ kind, name }: Lack): boolean => kind !== 'action' || isLostCode(name);

/** `known` is unset if the chart was given no code at all. */
export function mistakeOf({ kind, name, path }: Lack, known?: string[]): Mistake {
  if (kind === 'value') {
    const fix = known ? " Write a value, or use Studio's TypeScript export." : '';
    return { path, problem: `${named(name)} stands for code, which JSON does not hold.${fix}` };
  }
  const problem = `The ${kind} ${named(name)} has no implementation.`;
  if (!known) return { path, problem };
  const fix = `Restore its name, or give it to fromStudio() in { ${kind}s }.`;
  return { path, problem: `${problem} ${fix}`, slip: [name, known] };
}

/** XState would take a missing delay for 0, and start nothing for a missing actor. */
export function standInFor({ kind, name }: Lack, api: Xstate): unknown {
  if (kind === 'actor') return api.fromPromise(() => new Promise(() => {}));
  return () => {
    throw new UserError(`The ${kind} ${named(name)} has no implementation. ${GIVE_CODE}`);
  };
}

const lacking = new WeakMap<object, Lack[]>();

export const noteLacks = ({ config }: AnyStateMachine, lacks: Lack[]): void =>
  void lacking.set(config, lacks);

/** Undefined unless the machine was made from a chart. */
export const lacksOf = ({ config }: AnyStateMachine): Lack[] | undefined => lacking.get(config);
