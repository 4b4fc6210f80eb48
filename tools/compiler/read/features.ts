// What a program uses of its actors, read from its syntax tree. The rest is left out.
import type { NodePath } from '@babel/traverse';
import * as t from '@babel/types';
import { isMember, propertyName } from '../espruino/babel.ts';
import { pathsIn } from '../espruino/tree.ts';
import { LOGIC_CREATORS } from './exports.ts';
import { functionsIn, type Holdings } from './inventory.ts';
import type { Loaded } from './load.ts';
import { signatureOf } from './signature.ts';
import { declarationOf, mentionsIn, reachedFrom, statementOf, xstateName } from './statements.ts';
import { memberRead } from './syntax.ts';

export interface Features {
  /** The members of actors and snapshots, and the arguments of implementations, that may be read. */
  uses: Set<string>;
  snapshots: boolean;
  /** A chart can be set up in a given state: to resume there, or for `can` to try an event. */
  resumes: boolean;
  /** An action may read a snapshot, so one is made after every step. */
  eager: boolean;
  /** Actors other than the root can be reached, so children go by their real ids. */
  refs: boolean;
  /** `createActor` may be given options that cannot be checked at build time. */
  anyOptions: boolean;
}

const SNAPSHOT_MEMBERS = ['getSnapshot', 'subscribe', 'stop', 'getPersistedSnapshot', 'can'];
const ACTOR_MEMBERS = [...SNAPSHOT_MEMBERS, 'on', 'id'];
const LENT = ['self', 'system', 'spawn'];
const ENQUEUED = ['assign', 'cancel', 'raise', 'sendTo', 'sendParent', 'spawnChild', 'stopChild'];
const ARGUMENTS = [...LENT, ...ENQUEUED, 'emit', 'signal', 'check', 'enqueue'];
const REACHING = ['enqueueActions', 'spawnChild', 'stopChild', 'stop'];

/** The names that code reads from objects, and those that it gives to fields of new ones. */
function namesIn(path: NodePath): { members: Set<string>; keys: Set<string | undefined> } {
  const names = { members: new Set<string>(), keys: new Set<string | undefined>() };
  for (const part of pathsIn(path, (node) => isMember(node) || t.isObjectProperty(node))) {
    const name = memberRead(part);
    if (name) names.members.add(name);
    else if (part.isObjectProperty()) names.keys.add(propertyName(part.node));
  }
  return names;
}

/** True if nothing is done with this actor but to start it and send it events. */
function isOnlyDriven(actor: NodePath): boolean {
  const user = actor.parentPath!;
  const member = actor.key === 'object' && memberRead(user);
  if (member === 'start') return user.key === 'callee' && isOnlyDriven(user.parentPath!);
  if (member) return member === 'send';
  if (user.isVariableDeclarator() && t.isIdentifier(user.node.id)) {
    return user.scope.getBinding(user.node.id.name)!.referencePaths.every(isOnlyDriven);
  }
  return user.isExpressionStatement();
}

/** The options in a call of `createActor`; undefined if they are not written out there. */
export function optionsOf(use: NodePath): string[] | undefined {
  if (use.key !== 'callee') return undefined;
  const options = (use.parent as t.CallExpression).arguments.at(1);
  if (!options) return [];
  if (!t.isObjectExpression(options)) return undefined;
  const keys = options.properties.map((one) => 'key' in one && propertyName(one));
  return keys.every((key) => typeof key === 'string') ? keys : undefined;
}

export const usesOf = ({ program }: Loaded, ...names: string[]): NodePath[] =>
  Object.values(program.scope.bindings)
    .filter((binding) => names.includes(xstateName(binding)!))
    .flatMap((binding) => binding.referencePaths);

/** The arguments that the machines' functions take. One that passes them on may take any. */
function argumentsTaken(loaded: Loaded, states: Holdings[]): string[] {
  const values = states.flatMap((state) => state.values);
  const functions = new Set(values.flatMap((value) => functionsIn(loaded, value)));
  return [...functions].flatMap((fn) => {
    const origin = loaded.origins.get(fn);
    const parts = origin && signatureOf(origin.path);
    return parts ? parts.map(({ name }) => name) : [...LENT, 'emit', 'signal', 'enqueue'];
  });
}

/** True if code that the machines can run reads a snapshot. */
function readsSnapshots({ program, machines }: Loaded): boolean {
  const seeds = [...machines.keys()].map(statementOf);
  const reached = [...reachedFrom(mentionsIn(program), seeds)].map(declarationOf);
  return [...seeds, ...reached].some((statement) => namesIn(statement).members.has('getSnapshot'));
}

/** `outside` is what code outside the program may use of its actors. */
export function readFeatures(
  loaded: Loaded,
  states: Holdings[],
  outside: 'whole' | 'lean' | false,
): Features {
  const { members, keys } = namesIn(loaded.program);
  const has = (...names: string[]): boolean => usesOf(loaded, ...names).length > 0;
  const uses = new Set(argumentsTaken(loaded, states));
  const add = (names: string[], found: Set<string | undefined> = new Set(names)): void =>
    names.filter((name) => found.has(name)).forEach((name) => uses.add(name));
  const starts = usesOf(loaded, 'createActor');
  const options = starts.map(optionsOf);
  const invocations = states.flatMap((state) => state.invocations);

  const isDynamic =
    has(...REACHING) ||
    states.some(({ actions }) => actions.some(({ kind }) => kind === 'dynamic'));
  // Functions and options that are handed over as the program runs can be told only by name.
  if (isDynamic || uses.has('spawn') || has(...LOGIC_CREATORS)) {
    add(ARGUMENTS, members);
    add(['delay', 'syncSnapshot', 'systemId'], keys);
  }
  if (uses.has('check') && has('stateIn')) uses.add('stateIn');
  if (invocations.some(({ syncSnapshot }) => syncSnapshot)) uses.add('syncSnapshot');
  const hasSystemIds =
    uses.has('systemId') ||
    invocations.some(({ systemId }) => systemId) ||
    options.some((given) => given?.includes('systemId'));
  if (hasSystemIds) uses.add('system');

  const lends = isDynamic || LENT.some((name) => uses.has(name));
  const isDriven = starts.every((use) => use.key === 'callee' && isOnlyDriven(use.parentPath!));
  if (outside) add(outside === 'whole' ? ACTOR_MEMBERS : ['getSnapshot']);
  if (outside === 'lean' && has('emit', 'enqueueActions', ...LOGIC_CREATORS)) uses.add('on');
  if (lends || !isDriven || uses.has('syncSnapshot')) add(ACTOR_MEMBERS, members);

  const anyOptions = options.some((given) => !given);
  const resumes =
    uses.has('can') || options.some((given) => given?.includes('snapshot') ?? outside !== 'lean');
  const snapshots =
    resumes ||
    [...SNAPSHOT_MEMBERS, 'syncSnapshot'].some((name) => uses.has(name)) ||
    has('waitFor', 'toPromise');
  const eager = snapshots && members.has('getSnapshot') && readsSnapshots(loaded);
  const showsChildren =
    outside !== 'lean' || resumes || members.has('children') || uses.has('syncSnapshot');
  const refs = lends || (snapshots && showsChildren && invocations.length > 0);
  return { uses, snapshots, resumes, eager, refs, anyOptions };
}
