// For a profile, each transition writes its number to a port that the emulator listens to.
import type * as t from '@babel/types';
import type { AnyTransitionDefinition } from 'xstate';
import { eventName } from '../../chart/diagram/wording.ts';
import type { Transition } from '../read/model.ts';
import { js, statements } from '../build.ts';

/** The Cortex-M4's first trace port, which ignores writes unless a debugger is attached. */
export const TRACE_PORT = 0xe0000000;

/** The same address in half the bytes, for the hundreds of marks that a console has. */
const SHORT_PORT = js`${TRACE_PORT >>> 29} << 29`;

export interface Mark {
  machine: string;
  state: string;
  event: string;
}

export class Marks {
  readonly list: Mark[] = [];
  readonly #transitions: Transition[] = [];

  /** The statement that announces a transition. */
  code(transition: Transition): t.Statement[] {
    const { source, eventType } = transition;
    if (!eventType) return [];
    if (!this.#transitions.includes(transition)) {
      this.#transitions.push(transition);
      const event = eventName(transition as AnyTransitionDefinition);
      this.list.push({ machine: source.machine.id, state: source.path.join('.'), event });
    }
    return statements`poke16(${SHORT_PORT}, ${this.#transitions.indexOf(transition)});`;
  }
}
