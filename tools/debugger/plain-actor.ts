// What the debugger keeps about an actor that has no chart, such as a promise.
import type { AnyActorRef } from 'xstate';
import { givenIdOf, invokerOf, kindOfActor, nameOfNext, sourceNameOf } from './actor-kinds.ts';
import type { ActorKind, ActorView } from './protocol.ts';
import { copyIfAny, copyOfError } from './values.ts';
import type { Watched } from './watched.ts';

type Snapshot = Pick<ActorView, 'status' | 'context' | 'output' | 'error'>;

const NONE: never[] = [];
const NO_CHART = {
  ...{ machine: '', state: '', isBackground: false },
  ...{ active: NONE, accepts: NONE, taken: NONE, refused: NONE, timers: NONE },
};

export function plainNameOf(actor: AnyActorRef): string {
  const kind = kindOfActor(actor);
  const state = invokerOf(actor)?.path.join('.');
  return sourceNameOf(actor) ?? givenIdOf(actor) ?? (state ? `${kind} in ${state}` : kind);
}

export class PlainActor {
  readonly id: string;
  readonly kind: ActorKind;
  readonly name: string;
  /** What tells it from others of its name. */
  readonly spawnedAs: string | undefined;
  /** The same for every start of the same logic. */
  readonly group: string;
  input: unknown;
  #shown: { snapshot: Snapshot; view: ActorView } | undefined;

  constructor(
    readonly actor: AnyActorRef,
    count: number,
    readonly parent: Watched | undefined,
  ) {
    const [source, id, invoker] = [sourceNameOf(actor), givenIdOf(actor), invokerOf(actor)];
    this.kind = kindOfActor(actor);
    this.id = `${this.kind}:${count}`;
    this.name = plainNameOf(actor);
    if (id !== this.name) this.spawnedAs = id ?? (invoker ? undefined : `#${count}`);
    this.group = JSON.stringify([parent?.machine, invoker ? actor.id : (source ?? this.kind)]);
  }

  get title(): string {
    return this.spawnedAs ? `${this.name} ${this.spawnedAs}` : this.name;
  }

  get isRunning(): boolean {
    return this.#snapshot.status === 'active';
  }

  get #snapshot(): Snapshot {
    return this.actor.getSnapshot() as Snapshot;
  }

  /** The same object for as long as nothing changes. */
  view(): ActorView {
    const snapshot = this.#snapshot;
    if (this.#shown?.snapshot === snapshot) return this.#shown.view;
    const { id, kind, name, spawnedAs, input } = this;
    const { status, context, output, error } = snapshot;
    const view: ActorView = {
      ...{
        ...NO_CHART,
        id,
        parent: this.parent?.id,
        plain: { kind, name, next: nameOfNext(this.actor) },
      },
      ...{ spawnedAs, status, input },
      context: copyIfAny(context, this.#shown?.view.context),
      output: copyIfAny(output),
      error: status === 'error' ? copyOfError(error) : undefined,
    };
    return (this.#shown = { snapshot, view }).view;
  }
}
