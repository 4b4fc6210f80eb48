// What a machine shows of itself.
import type { Actor, ActorRef, ChartEvent, Handler, Label, Snapshot, StateValue } from './actor.ts';
import { $refOf } from './ref.ts';

/** Turns 'a.b.c' into { a: { b: 'c' } }. */
function $nest(value: StateValue): StateValue {
  const dot = typeof value === 'string' ? value.indexOf('.') : -1;
  if (dot < 0) return value;
  const nested: StateValue = {};
  nested[(value as string).slice(0, dot)] = $nest((value as string).slice(dot + 1));
  return nested;
}

export function $matches(wanted: StateValue, actual: StateValue): boolean {
  wanted = $nest(wanted);
  actual = $nest(actual);
  if (typeof actual !== 'object') return wanted === actual;
  const has = (key: string): boolean => Object.keys(actual).includes(key);
  if (typeof wanted === 'string') return has(wanted);
  return Object.keys(wanted).every((key) => has(key) && $matches(wanted[key], actual[key]));
}

function $childrenOf(actor: Actor): Record<string, ActorRef> {
  const refs: Record<string, ActorRef> = {};
  for (const key in actor.$children) refs[key.slice(1)] = $refOf(actor.$children[key]);
  return refs;
}

const $isIn = (wanted: StateValue, value: StateValue): boolean =>
  $HAS.NESTED ? $matches(wanted, value) : wanted === value;

const $labelsOf = (actor: Actor, value: StateValue): Label[] =>
  actor.$labels ? actor.$labels().filter((label) => !label[0] || $isIn(label[0], value)) : [];

function $tagsIn(labels: Label[]): string[] {
  const tags: string[] = [];
  for (const label of labels) for (const tag of label[2]) if (!tags.includes(tag)) tags.push(tag);
  return tags;
}

/** Without the methods. */
export const $fieldsOf = (snapshot: Snapshot): Snapshot => Object.assign({}, snapshot);

type Shown = Required<Snapshot> & { $$owner: Actor };

const $makeSnapshotMethods = (): ThisType<Shown> => ({
  matches(wanted: StateValue): boolean {
    return $HAS.NESTED ? $matches(wanted, this.value) : wanted === this.value;
  },
  hasTag(tag: string): boolean {
    return $HAS.TAGS ? !!this.$$owner.$hasTag?.(tag, (wanted) => $isIn(wanted, this.value)) : false;
  },
  ...($USES.can && {
    /** Every transition that does anything starts by counting a change. On a stand-in, that ends it. */
    can(event: ChartEvent): boolean {
      const probe = {
        // Keeps it from going on to eventless transitions.
        ...($HAS.EVENTLESS && { $status: 'stopped' }),
        get $changes(): never {
          // eslint-disable-next-line @typescript-eslint/only-throw-error
          throw probe;
        },
      } as unknown as Actor;
      try {
        this.$$owner.$logic(probe, event, this);
        probe.$state(event);
      } catch (error) {
        if (error !== probe) throw error;
        return true;
      }
      return false;
    },
  }),
  ...($USES.getMeta && {
    getMeta(): object {
      const meta: Record<string, unknown> = {};
      for (const label of $labelsOf(this.$$owner, this.value))
        if (label[3] !== undefined) meta[label[1]] = label[3];
      return meta;
    },
  }),
  ...($USES.toJSON && {
    toJSON(): object {
      const tags = this.value && $tagsIn($labelsOf(this.$$owner, this.value));
      return Object.assign($fieldsOf(this), { tags });
    },
  }),
});

/** Made with the first snapshot, since a module's user may never ask for one. */
let $snapshotMethods: object | undefined;

/** Its methods are inherited, so its own fields are what XState persists. */
export function $snapshot(
  actor: Actor,
  context?: object,
  value?: StateValue,
  historyValue?: Snapshot['historyValue'],
): Snapshot {
  return {
    __proto__: {
      __proto__: $snapshotMethods || ($snapshotMethods = $makeSnapshotMethods()),
      $$owner: actor,
      ...($USES.tags && { tags: value ? new Set($tagsIn($labelsOf(actor, value))) : undefined }),
    },
    status: actor.$status || 'active',
    output: actor.$output,
    error: actor.$error,
    value,
    context,
    ...(($HAS.FAMILY || !$HAS.CHILDREN) && { children: $HAS.FAMILY ? $childrenOf(actor) : {} }),
    historyValue: $HAS.HISTORY ? historyValue || {} : {},
  } as Snapshot;
}

/** Shows a chart that has one active leaf. */
export function $viewLeaves(this: Actor): Snapshot {
  const now = this.$leaves();
  if ($HAS.TABLES && this.$columns) return $snapshot(this, now[0], now[2][this.$at]);
  // On what is plainly an array, the build leaves `indexOf` as Espruino's own.
  const at = ([] as Handler[]).concat(now[1]).indexOf(this.$lastState || this.$state);
  return $snapshot(this, now[0], now[2][at]);
}

/** Puts such a chart in the state of `saved`. */
export function $resumeLeaf(actor: Actor, saved: Snapshot): void {
  const now = actor.$leaves();
  const at = now[2].findIndex((value) =>
    $HAS.NESTED ? $matches(saved.value!, value) : saved.value === value,
  );
  if (at < 0) throw Error('No such state');
  if ($HAS.TABLES && actor.$columns) actor.$at = at;
  else actor.$state = now[1][at];
}
