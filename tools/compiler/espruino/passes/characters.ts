// An Espruino with Unicode support gives a character above 127 from an index or `charAt` as UTF-8,
// which `+=`, keys and several built-ins then take for two. This keeps it one byte, as on other boards.
import type { NodePath } from '@babel/core';
import * as t from '@babel/types';
import * as K from '../../types/kinds.ts';
import { isWritten, propertyName } from '../babel.ts';
import { isOnly, mayBe } from '../infer.ts';
import { applyEdit, type Edit } from '../polyfills/edit.ts';
import { contains, parseModule, pathsIn, type Step } from '../tree.ts';

const helperCalled = (name: string): t.Statement[] =>
  t.removePropertiesDeep(
    parseModule(`function ${name}(it) {
      return typeof it == 'string' && it.length == 1 && it.charCodeAt(0) < 256
        ? String.fromCharCode(it.charCodeAt(0))
        : it;
    }`),
  ).program.body;

const isIndexing = (node: t.Node): boolean => t.isMemberExpression(node, { computed: true });

const isCharAt = (node: t.Node): boolean =>
  t.isCallExpression(node) && propertyName(node.callee) === 'charAt';

function editFor(path: NodePath, helper: string): Edit | undefined {
  const { node } = path;
  const asByte = (value: t.Node): t.Expression =>
    t.callExpression(t.identifier(helper), [value as t.Expression]);
  if (!t.isMemberExpression(node)) return () => asByte(node);
  const object = path.get('object') as NodePath;
  if (isWritten(path) || path.key === 'callee' || !mayBe(object, K.STRING)) return undefined;
  const isPlainKey = !contains(node.property, (it) => t.isFunction(it) || isIndexing(it));
  if (!object.isIdentifier() || !isPlainKey || isOnly(object, K.STRING)) return () => asByte(node);
  // Most of these are lists, which a test spares the call.
  const type = t.unaryExpression('typeof', t.cloneNode(object.node));
  const isText = t.binaryExpression('==', type, t.stringLiteral('string'));
  return () => t.conditionalExpression(isText, asByte(t.cloneNode(node)), node);
}

export const keepCharactersAsBytes: Step = ({ path: program }) => {
  const helper = program.scope.generateUid('asByte');
  const edits = pathsIn(program, (it) => isIndexing(it) || isCharAt(it)).flatMap((path) => {
    const edit = editFor(path, helper);
    return edit ? [{ path, edit }] : [];
  });
  if (!edits.length) return;
  if (program.scope.hasOwnBinding('String')) program.scope.rename('String');
  for (const { path, edit } of edits.reverse()) applyEdit(path, edit);
  program.node.body.unshift(...helperCalled(helper));
};
