// Babel numbers the variables that it adds through the whole program, as in `_ref12`. One more in a
// game would change the text of all that follows it.
import * as t from '@babel/types';
import { isMember } from '../babel.ts';

/** Numbers them anew within `root`. Names in `fixed` are neither changed nor given. */
export function renumber(root: t.Node, fixed: ReadonlySet<string>): void {
  const keys = new Set<t.Node>();
  const added = new Set<t.Identifier>();
  t.traverseFast(root, (node) => {
    if (t.isIdentifier(node)) {
      if (node.name.startsWith('_') && !fixed.has(node.name) && !keys.has(node)) added.add(node);
    } else if (isMember(node) && !node.computed) keys.add(node.property);
    else if ((t.isProperty(node) || t.isMethod(node)) && !(node as t.Method).computed)
      keys.add(node.key);
  });
  const names = new Map<string, string>();
  const counts = new Map<string, number>();
  function nextLike(name: string): string {
    const stem = name.replace(/\d+$/, '');
    const count = (counts.get(stem) ?? 0) + 1;
    counts.set(stem, count);
    const next = count > 1 ? stem + count : stem;
    return fixed.has(next) ? nextLike(name) : next;
  }
  for (const node of added) {
    if (!names.has(node.name)) names.set(node.name, nextLike(node.name));
    node.name = names.get(node.name)!;
  }
}
