// Espruino's strings are bytes. A character above 255 becomes its bytes in UTF-8, so that it can be
// compared, joined, used as a key and printed. Code that would count or part those bytes is refused.
import type { NodePath } from '@babel/core';
import * as t from '@babel/types';
import { STRING } from '../../types/kinds.ts';
import { isWritten, propertyName } from '../babel.ts';
import { asBytes } from '../bytes.ts';
import { refuse } from '../faults.ts';
import { isBare } from '../bare.ts';
import { mayBe } from '../infer.ts';
import { Cell } from '../keys/graph.ts';
import { Reader } from '../keys/index.ts';
import { isLibrary } from '../polyfills/link.ts';
import { anyNode, contains, eachPath, type Step } from '../tree.ts';

const BY_CHARACTER = /^(at|char(Code)?At|codePointAt|pad\w+|slice|sub\w+)$/;
const MEASURES = /^(length|\w*[iI]ndexOf|search)$/;
const PASSES_ON = /^(trim\w*|concat|replace\w*|repeat|toString|to\w+Case)$/;

const isWide = (node: t.Node): node is t.StringLiteral =>
  t.isStringLiteral(node) && asBytes(node.value) !== node.value;

/** Is a length or a position only tested for there being any? */
function isOnlyTested({ key, parent }: NodePath): boolean {
  if (key === 'test' || t.isUnaryExpression(parent, { operator: '!' })) return true;
  if (!t.isBinaryExpression(parent) || !/^[=!<>]=*$/.test(parent.operator)) return false;
  const { right } = parent;
  return t.isUnaryExpression(right, { operator: '-' }) || t.isNumericLiteral(right, { value: 0 });
}

/** Would it show, where this value is used, that a character is several bytes? */
function isTakenApart(path: NodePath): boolean {
  const { key, parent, parentPath } = path;
  if (key === 'right' && t.isForOfStatement(parent)) return true;
  if (t.isCallExpression(parent) && t.isIdentifier(parent.callee))
    return key === 0 && (isLibrary(parent.callee, 'copy') || isLibrary(parent.callee, 'indexable'));
  if (key !== 'object' || isWritten(parentPath!)) return false;
  const name = propertyName(parent);
  if (name === undefined || BY_CHARACTER.test(name)) return true;
  const use = parentPath!.key === 'callee' ? parentPath!.parentPath! : parentPath!;
  if (name === 'split')
    return t.isStringLiteral((use.node as t.CallExpression).arguments?.[0], { value: '' });
  return MEASURES.test(name) && !isOnlyTested(use);
}

/** Follows the strings that hold a wide character, as if they were one object. */
class WideReader extends Reader {
  readonly wide = this.graph.make();

  #among(...cells: Cell[]): Cell {
    const { graph, wide } = this;
    const found = new Cell();
    graph.each(graph.union(...cells), (site) => site === wide && graph.add(found, wide));
    return found;
  }

  override valueOf(path: NodePath): Cell | undefined {
    const { graph } = this;
    const { node } = path;
    if (isWide(node)) return graph.cellOf(this.wide);
    if ('right' in node && 'operator' in node && /^\+=?$/.test(node.operator)) {
      const joined = this.#among(this.cell(node.left), this.cell(node.right));
      if (t.isAssignmentExpression(node)) this.assign(path, node.left, joined);
      return joined;
    }
    const value = super.valueOf(path);
    if (!t.isCallExpression(node) || !t.isMemberExpression(node.callee)) return value;
    const method = propertyName(node.callee) ?? '';
    const self = this.cell(node.callee.object);
    const given = node.arguments.map((it) => this.cell(it));
    if (method === 'split') return graph.union(value!, graph.list(this.#among(self)));
    if (method === 'join') return graph.union(value!, this.#among(graph.read(self), ...given));
    return PASSES_ON.test(method)
      ? graph.union(value!, this.#among(self, ...given.slice(-1)))
      : value;
  }
}

const refuseParting: Step = (tree) => {
  const reader = new WideReader(tree);
  const uses: NodePath[] = [];
  eachPath(tree.path, anyNode, (path) => {
    reader.read(path);
    if (path.isExpression() && isTakenApart(path) && !isBare(path)) uses.push(path);
  });
  reader.graph.solve();
  for (const use of uses) {
    if (!(reader.cell(use.node).held & reader.wide.bit) || !mayBe(use, STRING)) continue;
    refuse(
      'Espruino lacks or mistreats a character above 255 in text that is measured or taken apart',
      'Strings are bytes there, so it would count as several. Use characters up to 255, or add it to the text last.',
      use.parentPath!,
    );
  }
};

/** Takes lowered code. */
export const encodeWideCharacters: Step = (tree) => {
  if (contains(tree.node, isWide)) refuseParting(tree);
  t.traverseFast(tree.node, (node) => {
    if (isWide(node)) Object.assign(node, { value: asBytes(node.value), extra: undefined });
    const name = t.isMemberExpression(node) || t.isObjectMember(node) ? propertyName(node) : '';
    if (!name || (node as t.ObjectMember).computed || asBytes(name) === name) return;
    const key = t.stringLiteral(asBytes(name));
    Object.assign(
      node,
      'key' in node ? { key, shorthand: false } : { property: key, computed: true },
    );
  });
};
