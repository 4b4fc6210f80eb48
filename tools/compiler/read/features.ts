// What a program uses of its actors, read from its syntax tree. The rest is left out.
import type { NodePath } from '@babel/traverse';
import * as t from '@babel/types';
import { isMember, propertyName } from '../espruino/babel.ts';
import { contains, pathsIn } from '../espruino/tree.ts';
import { LOGIC_CREATORS } from './exports.ts';
import { functionsIn, isDynamic, type StateInventory } from './inventory.ts';
import type { Loaded } from './load.ts';
import { signatureOf } from './signature.ts';
import { xstateName } from './statements.ts';
import { memberRead } from './syntax.ts';
import { KEPT } from './usage.ts';

export interface Features {
  /** The members of actors and snapshots, and the arguments of implementations, that may be read. */
  uses: Set<string>;
  snapshots: boolean;
  /** A chart can be set up in a given state: to resume there, or for `can` to try an event. */
  resumes: boolean;
  /** A snapshot may be read during an event or after an error, so one is made after every step. */
  eager: boolean;
  /** An actor may be stopped, and then started again. */
  restarts: boolean;
  /** Code may keep or change an event that it is sent, and so tell whether the next is the same object. */
  keepsEvents: boolean;
  /** The program may itself send the events for `after` and `onDone`. */
  sendsOwnEvents: boolean;
  /** Actors other than the root can be reached, so children go by their real ids. */
  refs: boolean;
  /** `createActor` may be given options that cannot be checked at build time. */
  anyOptions: boolean;
}

const SNAPSHOT_MEMBERS = ['getSnapshot', 'subscribe', 'stop', 'getPersistedSnapshot', 'can'];
const ACTOR_MEMBERS = [...SNAPSHOT_MEMBERS, 'on', 'id'];
/** These cost too much to give to every module. */
const RARE_MEMBERS = ['select', 'sessionId', 'system', 'getMeta', 'tags', 'toJSON'];
const LENT = ['self', 'system', 'spawn'];
const ENQUEUED = ['assign', 'cancel', 'raise', 'sendTo', 'sendParent', 'spawnChild', 'stopChild'];
const ARGUMENTS = [...LENT, ...ENQUEUED, 'emit', 'signal', 'check', 'enqueue'];
const REACHING = ['enqueueActions', 'spawnChild', 'stopChild', 'stop'];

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
  const options = (use.parent as t.CallExpression).arguments.at(1) ?? t.objectExpression([]);
  if (!t.isObjectExpression(options)) return undefined;
  const keys = options.properties.map((one) => 'key' in one && propertyName(one));
  return keys.every((key) => typeof key === 'string') ? keys : undefined;
}

export const usesOf = ({ program }: Loaded, ...names: string[]): NodePath[] =>
  Object.values(program.scope.bindings)
    .filter((binding) => names.includes(xstateName(binding)!))
    .flatMap((binding) => binding.referencePaths);

/** May it throw, or run other code? Reading a field of the context or the event does neither. */
function mayInterrupt(node: t.Node): boolean {
  if (isMember(node))
    return !(t.isIdentifier(node.object) && /^(context|event)$/.test(node.object.name));
  if (t.isObjectProperty(node)) return t.isPattern(node.value);
  if (t.isBinaryExpression(node)) return /^in/.test(node.operator);
  return /Call|New|Throw|Tagged|Spread|ForOf|ArrayPattern|VariableDeclarator/.test(node.type);
}

const actsOnOthers = ({ node, actions, invocations }: StateInventory): boolean =>
  invocations.length > 0 ||
  Number.isFinite(node.machine.options?.maxIterations) ||
  actions.some(({ kind }) => /send|emit|log|dynamic/.test(kind));

function mentionsOwnEvent(program: NodePath): boolean {
  const isOwnType = (node: t.Node): boolean =>
    /^xstate\.(after|done\.actor|error\.actor)/.test(
      t.isStringLiteral(node) ? node.value : t.isTemplateElement(node) ? node.value.raw : '',
    );
  return pathsIn(program, isOwnType).some(({ key }) => key !== 'key');
}

/** `outside` is what code outside the program may use of its actors. */
export function readFeatures(
  loaded: Loaded,
  states: StateInventory[],
  outside: 'whole' | 'lean' | false,
): Features {
  const named = pathsIn(loaded.program, (node) => isMember(node) || t.isObjectProperty(node));
  // The names that code reads from objects, and those that it gives to fields of new ones.
  const members = new Set(named.map(memberRead));
  const keys = new Set(named.filter((it) => !memberRead(it)).map(({ node }) => propertyName(node)));
  const has = (...names: string[]): boolean => usesOf(loaded, ...names).length > 0;
  const found = states.flatMap(({ values }) => values.flatMap((it) => functionsIn(loaded, it)));
  // One that is not the program's own is undefined.
  const functions = [...new Set(found)].map((fn) => loaded.origins.get(fn)?.path);
  const signatures = functions.map((fn) => fn && signatureOf(fn));
  // A function that passes its arguments on may take any.
  const uses = new Set(
    signatures.flatMap(
      (parts) => parts?.map(({ name }) => name) ?? [...LENT, 'emit', 'signal', 'enqueue'],
    ),
  );
  const add = (names: string[], among: Set<unknown> = new Set(names)): void =>
    names.filter((name) => among.has(name)).forEach((name) => uses.add(name));
  const starts = usesOf(loaded, 'createActor');
  const options = starts.map(optionsOf);
  const invocations = states.flatMap((state) => state.invocations);

  const reaches = has(...REACHING) || isDynamic(states);
  // Functions and options that are handed over as the program runs can be told only by name.
  if (reaches || uses.has('spawn') || has(...LOGIC_CREATORS)) {
    add(ARGUMENTS, members);
    add(['delay', 'syncSnapshot', 'systemId'], keys);
  }
  if (has('spawnChild')) uses.add('spawnChild');
  if (uses.has('check') && has('stateIn')) uses.add('stateIn');
  if (invocations.some(({ syncSnapshot }) => syncSnapshot)) uses.add('syncSnapshot');
  const hasSystemIds =
    uses.has('systemId') ||
    invocations.some(({ systemId }) => systemId) ||
    options.some((given) => given?.includes('systemId'));
  if (hasSystemIds) uses.add('system');

  const lends = reaches || LENT.some((name) => uses.has(name));
  const isDriven = starts.every((use) => use.key === 'callee' && isOnlyDriven(use.parentPath!));
  if (outside) add(outside === 'whole' ? ACTOR_MEMBERS : ['getSnapshot']);
  if (outside === 'lean' && has('emit', 'enqueueActions', ...LOGIC_CREATORS)) uses.add('on');
  if (lends || !isDriven || uses.has('syncSnapshot'))
    add([...ACTOR_MEMBERS, ...RARE_MEMBERS], members);

  const anyOptions = options.some((given) => !given);
  const resumes =
    uses.has('can') || options.some((given) => given?.includes('snapshot') ?? outside !== 'lean');
  const snapshots =
    resumes ||
    [...SNAPSHOT_MEMBERS, 'select', 'syncSnapshot'].some((name) => uses.has(name)) ||
    has('waitFor', 'toPromise');
  const reads = ['getSnapshot', 'select', 'subscribe'].some((name) => members.has(name));
  if (reads && members.has('stringify')) uses.add('toJSON');
  if (!snapshots) uses.delete('getMeta');
  const eager =
    snapshots &&
    ['getSnapshot', 'getPersistedSnapshot', 'select'].some((name) => members.has(name)) &&
    (states.some(actsOnOthers) || functions.some((fn) => !fn || contains(fn.node, mayInterrupt)));
  const showsChildren =
    outside !== 'lean' || resumes || members.has('children') || uses.has('syncSnapshot');
  const refs =
    lends ||
    (snapshots && showsChildren && invocations.length > 0) ||
    uses.has('sessionId') ||
    uses.has('system');
  const keepsEvents =
    has('fromTransition') ||
    uses.has('receive') ||
    signatures.some(
      (parts) => parts?.some(({ name, usage }) => name === 'event' && usage.includes(KEPT)) ?? true,
    );
  return {
    uses,
    snapshots,
    resumes,
    eager,
    restarts: !!outside || uses.has('stop'),
    keepsEvents,
    sendsOwnEvents: mentionsOwnEvent(loaded.program),
    refs,
    anyOptions,
  };
}
