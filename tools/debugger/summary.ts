// The running machines, as a frame reports them.
import {
  Actor,
  isMachineSnapshot,
  StateMachine,
  type AnyActorRef,
  type AnyStateNode,
  type StateValue,
} from 'xstate';

/** Each running machine, by its id. */
export type Actors = Record<string, { value: unknown; context: unknown }>;

const DEEPEST = 4;
const LONGEST_LIST = 32;
const LONGEST_TEXT = 48;

/** A copy that is short and safe for JSON. What is bulky or is not data becomes a label. */
function summarise(value: unknown, depth = 0): unknown {
  if (typeof value === 'function') return '[function]';
  if (typeof value === 'string' && value.length > LONGEST_TEXT) return `[string(${value.length})]`;
  if (typeof value === 'bigint' || typeof value === 'symbol') return String(value);
  if (typeof value !== 'object' || value === null) return value ?? null;
  if (value instanceof StateMachine) return `[machine ${value.id}]`;
  if (value instanceof Actor) return `[actor ${value.id}]`;

  const isList = Array.isArray(value);
  if (ArrayBuffer.isView(value) || (isList && value.length > LONGEST_LIST)) {
    return `[${value.constructor.name}(${(value as unknown[]).length})]`;
  }
  if (depth === DEEPEST) return `[${isList ? 'Array' : 'Object'}]`;
  if (isList) return value.map((item) => summarise(item, depth + 1));
  return Object.fromEntries(
    Object.entries(value).map(([key, item]) => [key, summarise(item, depth + 1)]),
  );
}

/** Leaves out the states that are tagged `group`, so that tidying a chart does not change its frames. */
function withoutGroups(node: AnyStateNode, value: StateValue): StateValue {
  if (typeof value === 'string') return value;
  const inner = Object.entries(value).map(
    ([key, part]) => [key, withoutGroups(node.states[key], part!)] as const,
  );
  // The regions of a parallel state need their names, to be told apart.
  const isGroup = node.type === 'compound' && node.states[inner[0][0]].tags.includes('group');
  return isGroup ? inner[0][1] : Object.fromEntries(inner);
}

function collect(actor: AnyActorRef | undefined, actors: Actors): Actors {
  const snapshot: unknown = actor?.getSnapshot();
  if (!isMachineSnapshot(snapshot) || snapshot.status !== 'active') return actors;

  // Screens share one invoke id, so the machine's id says more. Twins get a number.
  const { id, root } = snapshot.machine;
  let key = id;
  for (let twin = 2; Object.hasOwn(actors, key); twin++) key = `${id}:${twin}`;
  actors[key] = {
    value: withoutGroups(root, snapshot.value as StateValue),
    context: { ...(snapshot.context as object) },
  };

  const children = snapshot.children as Record<string, AnyActorRef | undefined>;
  for (const child of Object.values(children)) collect(child, actors);
  return actors;
}

/** Notes the states now, and leaves the costly summary until someone asks for it. */
export function captureActors(root: AnyActorRef | undefined): () => Actors {
  const captured = collect(root, {});
  let summary: Actors | undefined;
  return () =>
    (summary ??= Object.fromEntries(
      Object.entries(captured).map(([id, { value, context }]) => [
        id,
        { value, context: summarise(context) },
      ]),
    ));
}
