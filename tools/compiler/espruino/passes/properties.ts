import * as t from '@babel/types';
import { isGlobal, nodesIn, ownProperties, propertyName } from '../babel.ts';
import { eachPath, type Tree, type Step } from '../tree.ts';
import { MODULES, nativeNames } from '../built-ins.ts';
import { TOKEN_CODES } from '../token-codes.ts';
import { nthName, stableNames } from './short-names.ts';

export const stringsIn = (program: t.Program): string[] =>
  nodesIn(program, t.isStringLiteral).map(({ value }) => value);

/** The names that something other than the program's own dots and keys can reach. */
function namesToKeep(tree: Tree): Set<string> {
  const used = new Set<string>();
  const kept = new Set<string>();
  const own = ownProperties(tree.node);
  eachPath(tree.path, t.isIdentifier, (path) => {
    const { parent } = path;
    if (!isGlobal(path)) return;
    const { name } = path.node;
    used.add(name);
    if (name === 'exports') kept.add(propertyName(parent) ?? '');
    if (name !== 'require') return;
    const [id] = t.isCallExpression(parent) ? parent.arguments : [];
    if (t.isStringLiteral(id) && MODULES.has(id.value)) used.add(id.value);
  });
  for (const node of nodesIn(tree.node, t.isMemberExpression)) {
    const name = propertyName(node) ?? '';
    // What the program reads but never sets can only come from Espruino.
    if (!own.has(name)) [used, kept].forEach((names) => names.add(name));
  }
  return new Set([...kept, ...nativeNames(used)]);
}

/** The node that holds a property's name, if `node` has one. */
function keyOf(node: t.Node): t.Identifier | t.StringLiteral | undefined {
  if (propertyName(node) === undefined) return undefined;
  return (t.isMemberExpression(node) ? node.property : (node as t.Property).key) as t.Identifier;
}

/**
 * Shortens property names, the commonest most: the chart runtime's in any build, and the others only
 * if `all` is set. One in `strings` never is, since a string may be used as a key.
 */
export const shortenProperties =
  (all: boolean, strings: string[], isStable = false): Step =>
  (tree) => {
    const kept = new Set([...strings, ...(all ? namesToKeep(tree) : [])]);
    const sites = new Map<string, (t.Identifier | t.StringLiteral)[]>();
    t.traverseFast(tree.node, (node) => {
      const key = keyOf(node);
      if (!key) return;
      if (t.isObjectProperty(node)) node.shorthand = false;
      const name = t.isIdentifier(key) ? key.name : key.value;
      if (kept.has(name) || !(all || tree.isRuntimes(name))) return void kept.add(name);
      if (!sites.has(name)) sites.set(name, []);
      sites.get(name)!.push(key);
    });
    const counts = new Map([...sites].map(([name, keys]) => [name, keys.length]));
    const stable = isStable
      ? stableNames(counts, (name) => !kept.has(name) && name !== 'on')
      : undefined;
    let index = 0;
    for (const [long, keys] of [...sites].sort((a, b) => b[1].length - a[1].length)) {
      let name = stable?.get(long);
      // On an object that other code has, only the `$` keeps the runtime's name apart.
      while (!name || kept.has(name) || TOKEN_CODES.has(name) || name === 'on')
        name = (all || !long.startsWith('$$') ? '' : '$') + nthName(index++);
      for (const key of keys) {
        if (t.isIdentifier(key)) key.name = name;
        else Object.assign(key, { value: name, extra: undefined });
      }
    }
  };
