// The actors of one boot: those that are running, and the latest to have finished.
import type { AnyActorRef } from 'xstate';
import { PlainActor } from './plain-actor.ts';
import type { ActorView } from './protocol.ts';
import type { Watched } from './watched.ts';

type Member = Watched | PlainActor;

/** Enough to show what became of a promise's last few tries. */
const MOST_TRIES = 3;

export class Roster {
  /** In the order in which they started, so parents come first. */
  readonly #running = new Set<Member>();
  /** By chart, or by group. */
  readonly #finished = new Map<string, Member[]>();
  #views: { actors?: ActorView[]; finished?: ActorView[] } = {};
  /** Undefined while nobody takes them. */
  #ended: Member[] | undefined;

  constructor(private readonly now: () => number) {}

  /** The same array for as long as nothing changes. */
  get actors(): ActorView[] {
    return (this.#views.actors ??= this.#viewsOf([...this.#running]));
  }

  get finished(): ActorView[] {
    return (this.#views.finished ??= this.#viewsOf([...this.#finished.values()].flat()));
  }

  /** A snapshot's `children` lack some that were spawned with no id. */
  get running(): AnyActorRef[] {
    return [...this.#running].map(({ actor }) => actor);
  }

  find(id: string): Member | undefined {
    return [...this.#running].find((member) => member.id === id);
  }

  /** The last pictures of all that have finished since the last call. */
  takeEnded(): ActorView[] | undefined {
    return this.#ended?.length ? this.#viewsOf(this.#ended.splice(0)) : undefined;
  }

  record(): void {
    for (const member of [...this.#running, ...[...this.#finished.values()].flat()])
      if (!(member instanceof PlainActor)) member.copyContext();
    this.#views = {};
    this.#ended = [];
  }

  clear(): void {
    this.#running.clear();
    this.#finished.clear();
    this.#views = {};
  }

  add(member: Member): void {
    this.#running.add(member);
  }

  changed(member: Member): void {
    this.#views.actors = undefined;
    if (member.isRunning || !this.#running.delete(member)) return;
    if (member instanceof PlainActor) {
      const tries = [...(this.#finished.get(member.group) ?? []), member];
      this.#finished.set(member.group, tries.slice(-MOST_TRIES));
    } else {
      member.settle(this.now());
      this.#finished.set(member.machine, [member]);
    }
    this.#ended?.push(member);
    this.#views.finished = undefined;
  }

  #viewsOf(members: Member[]): ActorView[] {
    return members.map((member) => member.view(this.now()));
  }
}
