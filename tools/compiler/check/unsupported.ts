import type { AnyStateNode } from 'xstate';
import { UserError } from '../../errors/user-error.ts';

/** Something that would not run on the device as it does in XState. The message says what. */
export class Unsupported extends Error {}

/** Runs `work`, and adds the machine and the state to any complaint that comes out of it. */
export function inState<T>(node: AnyStateNode, work: () => T): T {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof Unsupported)) throw error;
    const state = node.parent ? `state "${node.path.join('.')}"` : 'its root state';
    throw new UserError(`Cannot compile machine "${node.machine.id}", ${state}: ${error.message}.`);
  }
}
