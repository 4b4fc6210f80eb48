// Walks a machine's config, and copies it with each action, guard and invocation replaced.
import { isFields, listOf, withoutUnset, type Fields } from './data.ts';

export type Kind = 'action' | 'guard' | 'actor' | 'state';

/** `place` is the state's path and what happens there, such as `on.idle.toggle`. */
export type Visit = (kind: Kind, value: unknown, place: string) => unknown;

const mapFields = (fields: unknown, map: (value: unknown, key: string) => unknown): unknown =>
  fields && Object.fromEntries(Object.entries(fields).map(([k, value]) => [k, map(value, k)]));

const mapEach = (value: unknown, map: (item: unknown) => unknown): unknown =>
  Array.isArray(value) ? value.filter(Boolean).map(map) : (value ?? undefined) && map(value);

/** Is given each transition in its long form, with its state's path. */
type Finish = (transition: Fields, path: string[]) => unknown;

export function mapUses(
  config: Fields,
  visit: Visit,
  finish?: Finish,
  path: string[] = [],
): Fields {
  const at = (what: string): string => [...path, what].join('.');
  const actions = (value: unknown, place: string): unknown =>
    mapEach(value, (action) => visit('action', action, place));

  const transitions = (value: unknown, event: string): unknown =>
    mapEach(value, (given) => {
      const branch = isFields(given) ? given : { target: given };
      // Branches are told apart by where they lead, which holds if they are put in another order.
      const isFork = listOf(value).length > 1 && branch.target;
      const place = at(event) + (isFork ? `>${String(branch.target)}` : '');
      const mapped = withoutUnset({
        ...branch,
        guard: branch.guard ? visit('guard', branch.guard, place) : undefined,
        actions: actions(branch.actions, place),
      });
      const finished = finish?.(mapped, path);
      return finished === mapped && !isFields(given) ? given : finished;
    });

  const invoke = (value: unknown): unknown => {
    const invocation = visit('actor', value, at('invoke')) as Fields;
    return withoutUnset({
      ...invocation,
      onDone: transitions(invocation.onDone, 'invoke.done'),
      onError: transitions(invocation.onError, 'invoke.error'),
    });
  };

  const state = visit('state', config, path.join('.')) as Fields;
  return withoutUnset({
    ...state,
    entry: actions(state.entry, at('entry')),
    exit: actions(state.exit, at('exit')),
    invoke: mapEach(state.invoke, invoke),
    // `undefined` forbids an event, as an empty transition does.
    on: mapFields(state.on, (value, event) => transitions(value, event) ?? {}),
    after: mapFields(state.after, (value, delay) => transitions(value, `after.${delay}`)),
    always: transitions(state.always, 'always'),
    onDone: transitions(state.onDone, 'done'),
    states: mapFields(state.states, (child, key) =>
      mapUses(child as Fields, visit, finish, [...path, key]),
    ),
  });
}
