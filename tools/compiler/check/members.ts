// Members of XState's actors and snapshots that expose its own objects, which the device has not got.
import type { NodePath } from '@babel/traverse';
import * as t from '@babel/types';
import { bindingOf, isMember, partOf, propertyName, valueNamed } from '../espruino/babel.ts';
import { pathsIn } from '../espruino/tree.ts';
import type { Refusal } from '../locations/refusals.ts';
import type { Loaded } from '../read/load.ts';
import { xstateName } from '../read/statements.ts';
import { memberRead } from '../read/syntax.ts';
import { locationOf } from '../locations/place.ts';

type Kind = 'actor' | 'snapshot';

const IN_A_CONSTANT = 'Keep what you need of it in a constant of your own.';
const ABSENT: Record<Kind, Record<string, string | undefined>> = {
  actor: {
    logic: IN_A_CONSTANT,
    src: IN_A_CONSTANT,
    options: IN_A_CONSTANT,
    systemId: IN_A_CONSTANT,
    clock: 'Call setTimeout and clearTimeout.',
    ref: 'Use the actor itself.',
    _parent: 'Use sendParent, or pass the parent as `input`.',
  },
  snapshot: { machine: IN_A_CONSTANT, _nodes: 'Use `value` or `matches`.' },
};

const NAMES = Object.values(ABSENT).flatMap(Object.keys);

/** The method of an actor that `call` calls, if it is one. */
function actorMethod(call: NodePath, seen: Set<t.Node>): string | undefined {
  const callee = partOf(call, 'callee');
  const isOfActor = isMember(callee.node) && kindOf(partOf(callee, 'object'), seen) === 'actor';
  return isOfActor ? propertyName(callee.node) : undefined;
}

function kindOfParameter(param: NodePath, seen: Set<t.Node>): Kind | undefined {
  const call = param.parentPath!.parentPath!;
  if (param.key !== 0 || !call.isCallExpression() || param.parentPath!.key !== 0) return undefined;
  return /^(subscribe|select)$/.test(actorMethod(call, seen) ?? '') ? 'snapshot' : undefined;
}

/** Unset unless it is plain from the code. */
function kindOf(path: NodePath, seen = new Set<t.Node>()): Kind | undefined {
  const { node } = path;
  if (!node || seen.has(node)) return undefined;
  seen.add(node);
  if (t.isCallExpression(node)) {
    if (xstateName(bindingOf(partOf(path, 'callee'))) === 'createActor') return 'actor';
    const method = actorMethod(path, seen) ?? '';
    if (method === 'getSnapshot') return 'snapshot';
    return /^(start|stop)$/.test(method) ? 'actor' : undefined;
  }
  const declared = valueNamed(path);
  if (declared?.key === 'init') return kindOf(declared, seen);
  if (declared?.listKey !== 'params') return undefined;
  if (declared.isIdentifier()) return kindOfParameter(declared, seen);
  const isSelf = (it: t.Node): boolean =>
    t.isObjectProperty(it) && propertyName(it) === 'self' && t.isNodesEquivalent(it.value, node);
  return declared.isObjectPattern() && declared.node.properties.some(isSelf) ? 'actor' : undefined;
}

/** The object that a member expression, or a field of a pattern, reads from. */
function ownerOf(read: NodePath): NodePath | undefined {
  if (isMember(read.node)) return partOf(read, 'object');
  const declarator = read.parentPath!.parentPath!;
  return declarator.isVariableDeclarator() ? partOf(declarator, 'init') : undefined;
}

export function* memberRefusals(loaded: Loaded): Iterable<Refusal> {
  for (const read of pathsIn(loaded.program, (it) => NAMES.includes(propertyName(it)!))) {
    const name = memberRead(read);
    const owner = name && ownerOf(read);
    const kind = owner && kindOf(owner);
    const fix = kind && ABSENT[kind][name];
    if (!fix) continue;
    const problem = `On the device, ${kind === 'actor' ? 'an' : 'a'} ${kind} has no "${name}".`;
    yield { location: locationOf(read.node), problem, fix };
  }
}
