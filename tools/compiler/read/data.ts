// The data in a machine's definition: its context, and any fixed input, output and params. XState
// only passes these on, so whatever is not plain is worked out on the device, by its own source.
import type { NodePath } from '@babel/traverse';
import * as t from '@babel/types';
import { bindingOf, listOf, partOf, propertyName } from '../espruino/babel.ts';
import { pathsIn, type Tree } from '../espruino/tree.ts';
import { statementOf, xstateName } from './statements.ts';

export const makesMachine = (call: NodePath<t.CallExpression>): boolean =>
  /^(createMachine|provide)$/.test(propertyName(call.node.callee) ?? '') ||
  /^(createMachine|fromStudio)$/.test(xstateName(bindingOf(call.get('callee'))) ?? '');

/** The values of the fields of object literals, or of those that are named. */
const within = (paths: NodePath[], ...names: string[]): NodePath[] =>
  paths.flatMap((path) => {
    if (path.isArrayExpression()) return within(listOf(path, 'elements'), ...names);
    return (path.isObjectExpression() ? path.get('properties') : [])
      .filter(
        (it) => it.isObjectProperty() && (!names.length || names.includes(propertyName(it.node)!)),
      )
      .map((field) => partOf(field, 'value'));
  });

function dataOf(states: NodePath[]): NodePath[] {
  if (!states.length) return [];
  const invokes = within(states, 'invoke');
  const transitions = [
    ...within(within(states, 'on', 'after')),
    ...within(states, 'always', 'onDone', 'initial'),
    ...within(invokes, 'onDone', 'onError', 'onSnapshot'),
  ];
  const references = [
    ...within(states, 'entry', 'exit'),
    ...within(transitions, 'actions', 'guard'),
  ];
  return [
    ...within(states, 'context', 'output'),
    ...within(invokes, 'input'),
    ...within(references, 'params'),
    ...dataOf(within(within(states, 'states'))),
  ];
}

/** The outermost parts of `path` that are more than literals and functions. */
function livePartsOf(path: NodePath): NodePath[] {
  // The check refuses a getter here: Espruino's JSON would leave it out of a persisted snapshot.
  const isPlain = (part: NodePath): boolean =>
    part.isObjectProperty({ computed: false }) || part.isObjectMethod();
  if (path.isObjectExpression() && path.get('properties').every(isPlain))
    return within([path]).flatMap(livePartsOf);
  if (path.isArrayExpression() && path.get('elements').every((item) => item.isExpression()))
    return listOf(path, 'elements').flatMap(livePartsOf);
  const isFixed = path.isFunction() || (!path.isIdentifier() && path.evaluate().confident);
  return isFixed || path.isIdentifier({ name: 'undefined' }) ? [] : [path];
}

const isBranch = (path: NodePath): boolean =>
  path.isFunction() ||
  path.isConditionalExpression() ||
  path.isLogicalExpression() ||
  (path.isStatement() && !path.isDeclaration());

/** Of the machines that are sure to be made just once, in a statement of their own. */
export function liveData(program: NodePath<t.Program>): NodePath[] {
  const configs = pathsIn(program, t.isCallExpression)
    .filter((call) => makesMachine(call) && !call.findParent(isBranch))
    .flatMap((call) => call.get('arguments').slice(0, 1));
  return dataOf(configs).flatMap(livePartsOf);
}

/** True for a name whose value cannot change: a top-level constant, or one of the board's globals. */
export const isSteadyName = (path: NodePath): path is NodePath<t.Identifier> =>
  path.isIdentifier() && (path.scope.getBinding(path.node.name)?.constant ?? true);

/** Gives each piece of live data a top-level constant of its own. */
export function hoistData({ path: program }: Tree): void {
  const pieces = liveData(program).filter((path): boolean => !isSteadyName(path));
  const { body } = program.node;
  // In the order in which they are worked out.
  for (const piece of pieces.sort((a, b) => a.node.end! - b.node.end!)) {
    const [value, statement] = [piece.node as t.Expression, statementOf(piece).node];
    const name = { ...program.scope.generateUidIdentifier('data'), loc: value.loc };
    const constant = t.variableDeclaration('const', [t.variableDeclarator({ ...name }, value)]);
    body.splice(body.indexOf(statement), 0, { ...constant, loc: statement.loc });
    if (t.isObjectProperty(piece.parent)) piece.parent.shorthand = false;
    piece.replaceWith(name);
  }
}
