// Children, and references to them in the context, to and from XState's persisted form.
import type { Actor, ActorRef, SavedChild, Snapshot } from './actor.ts';
import { $adopt, $keyOf } from './children.ts';
import { $refOf } from './ref.ts';

type Data = Record<string, unknown>;

/** `data` with each part that `swap` answers for replaced. Only what changes is copied. */
function $swapped(data: Data, swap: (part: Data) => unknown): Data {
  let copy = data;
  for (const key in data) {
    const part = data[key] as Data | undefined;
    if (!part || typeof part !== 'object') continue;
    const next = part.$$actor || part.xstate$$type ? swap(part) : $swapped(part, swap);
    if (next === part) continue;
    if (copy === data)
      copy = (Array.isArray(data) ? data.slice() : Object.assign({}, data)) as Data;
    copy[key] = next;
  }
  return copy;
}

export function $persist(snapshot: Snapshot): Snapshot {
  if (!snapshot.children) return snapshot;
  const children: Record<string, SavedChild> = {};
  for (const id in snapshot.children) {
    const child = snapshot.children[id] as ActorRef;
    const { src, systemId, syncSnapshot } = child.$$actor!.$options;
    if (typeof src !== 'string') throw Error('An inline child actor cannot be persisted');
    children[id] = { snapshot: child.getPersistedSnapshot!(), src, systemId, syncSnapshot };
  }
  const context = $swapped(snapshot.context as Data, (ref) => ({ xstate$$type: 1, id: ref.id }));
  return Object.assign({}, snapshot, { context, children });
}

/** Creates the children of `saved`, and gives its context. */
export function $restore(actor: Actor, saved: Snapshot): object {
  if (!actor.$children) return saved.context!;
  for (const id in saved.children) {
    const child = saved.children[id] as SavedChild;
    $adopt(actor, child.src, Object.assign({ id }, child));
  }
  const revive = (reference: Data): ActorRef | undefined => {
    const child = actor.$children[$keyOf(reference.id as string)];
    return child && $refOf(child);
  };
  return Object.assign({}, $swapped(saved.context as Data, revive));
}
