// Notes the actions that XState skips for want of an implementation, and that no chart shows.
import type { AnyActorRef, InspectionEvent } from 'xstate';
import { implemented, unimplementedIn, type Unimplemented } from '../chart/unimplemented.ts';
import { machineOf } from './actor-tree.ts';

/** What XState's types hide. Its inspection event does not tell a bare name from an inline function. */
interface Scope {
  actionExecutor: (action: { type: string; exec?: unknown }) => void;
}

const MOST_NAMES = 200;

export class SkippedActions {
  readonly #found = new Map<string, Unimplemented | undefined>();

  get all(): Unimplemented[] {
    return [...this.#found.values()].flatMap((each) => each ?? []);
  }

  hear({ type, actorRef }: InspectionEvent): void {
    const machine = type === '@xstate.actor' && machineOf(actorRef as AnyActorRef);
    if (!machine) return;
    const { _actorScope: scope } = actorRef as unknown as { _actorScope: Scope };
    const { actionExecutor } = scope;
    scope.actionExecutor = (action): void => {
      const name = String(action.type);
      if (!action.exec && !this.#found.has(name) && this.#found.size < MOST_NAMES) {
        const known = implemented(machine, 'action');
        const isShown = unimplementedIn(machine).some((each) => each.name === name);
        this.#found.set(
          name,
          isShown ? undefined : { kind: 'action', name, state: machine.id, known },
        );
      }
      actionExecutor(action);
    };
  }
}
