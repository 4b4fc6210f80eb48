import { parse } from '@babel/parser';
import * as t from '@babel/types';
import MagicString from 'magic-string';
import { TURN } from '../../../tools/errors/endless-loop.ts';

/** Whoever runs code that cannot be parsed says what is wrong with it. */
export function treeOf(code: string): t.File | undefined {
  try {
    return parse(code, { attachComment: false });
  } catch {
    return undefined;
  }
}

/** Has each loop say when it turns. Every line stays where it was. */
export function withLoopsWatched(code: string, tree = treeOf(code)): string {
  const text = new MagicString(code);
  t.traverseFast(tree, (node) => {
    if (!t.isLoop(node)) return;
    // On the loop's own line, unless a comment may end that.
    const head = code.slice(node.start!, node.body.start!);
    const at = node.start! + (head.includes('//') ? head : head.trimEnd()).length;
    text.appendLeft(at, `{${TURN}(${node.start});`).prependRight(node.body.end!, '}');
  });
  return text.toString();
}
