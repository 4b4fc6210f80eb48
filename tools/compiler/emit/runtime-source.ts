// The runtime as statements, without the parts that a program has no use for.
import { readdirSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import * as t from '@babel/types';
import { nodesIn, truthOf, type Truth } from '../espruino/babel.ts';
import { parseModule } from '../espruino/tree.ts';
import type { Features } from '../read/features.ts';
import { copy, literal } from '../build.ts';
import type { Written } from './program.ts';
import { flagsFor } from './runtime-flags.ts';
import { bundleOwn } from '../typescript.ts';

const FOLDER = fileURLToPath(new URL('../runtime', import.meta.url));

/** These run about once for each actor. */
const SELDOM_RUN = ['$create', '$persist', '$restore', '$resumeLeaf', '$start'];

/** Each top-level declaration, by its name. `$xName` stands in for XState's export `name`. */
function readRuntime(): Map<string, t.Statement> {
  const files = readdirSync(FOLDER).filter((name) => /^[\w-]+\.ts$/.test(name));
  const entry = files.toSorted().map((name) => `export * from './${name}';`);
  const source = bundleOwn(entry.join(''), FOLDER);
  const { program } = t.removePropertiesDeep(parseModule(source), { preserveComments: true });
  const declarations = program.body.flatMap((it): t.Statement[] => {
    if (t.isFunctionDeclaration(it)) return [t.removeComments(it)];
    return t.isVariableDeclaration(it)
      ? it.declarations.map((one) => t.variableDeclaration('var', [one]))
      : [];
  });
  return new Map(declarations.map((it) => [Object.keys(t.getOuterBindingIdentifiers(it))[0], it]));
}

/** Read once, and only ever copied. */
let runtime: Map<string, t.Statement> | undefined;

function truthFor(flags: Record<string, boolean>, uses: Set<string>): Truth {
  const flagOf: Truth = (node) => {
    if (!t.isMemberExpression(node) || !t.isIdentifier(node.object)) return undefined;
    const { name } = node.property as t.Identifier;
    return { $HAS: flags[name], $USES: uses.has(name) }[node.object.name];
  };
  return (node) => truthOf(node, flagOf);
}

/** A copy with its flags worked out. The names that are left in it are added to `names`. */
function folded<T extends t.Node>(root: T, truth: Truth, names: Set<string>): T {
  const fold = <T extends t.Node>(part: T): T => folded(part, truth, names);
  return copy(root, (node) => {
    if (truth(node) !== undefined) return literal(truth(node));
    if (t.isConditional(node) && truth(node.test) !== undefined)
      return fold((truth(node.test) ? node.consequent : node.alternate) ?? t.emptyStatement());
    if (t.isLogicalExpression(node) && truth(node.left) !== undefined) return fold(node.right);
    // `...($HAS.FLAG && { fields })` gives those fields, or none.
    if (t.isSpreadElement(node) && t.isLogicalExpression(node.argument)) {
      const { left, right } = node.argument;
      if (t.isObjectExpression(right)) return truth(left) ? fold(right).properties : [];
    }
    if (t.isIdentifier(node)) names.add(node.name);
    return undefined;
  });
}

/** A function with a name always takes RAM, so terser is to move one of those to its only call. */
function inlineSeldomRun(program: t.Program): t.Program {
  for (const name of SELDOM_RUN) {
    const uses = nodesIn<t.Node>(program, (node) => t.isIdentifier(node, { name }));
    const call = nodesIn(program, t.isCallExpression).find(({ callee }) => uses.includes(callee));
    // The other is its declaration.
    if (call && uses.length === 2) t.addComment(call, 'leading', '@__INLINE__');
  }
  return program;
}

export function withRuntime({ body, names, charts }: Written, features: Features): t.Program {
  const declarations = (runtime ??= readRuntime());
  // What is reached sets flags, and flags bring in more.
  for (let flags = flagsFor(features, charts, names); ;) {
    const [truth, reached] = [truthFor(flags, features.uses), new Set(names)];
    const kept = new Map<string, t.Statement>();
    for (const name of reached) {
      const node = declarations.get(name);
      if (node) kept.set(name, { ...folded(node, truth, reached), extra: { isBare: true } });
    }
    const assumed = JSON.stringify(flags);
    flags = flagsFor(features, charts, reached);
    if (JSON.stringify(flags) !== assumed) continue;
    const inOrder = [...declarations.keys()].flatMap((name) => kept.get(name) ?? []);
    return inlineSeldomRun(t.program([...inOrder, ...body], [], 'module'));
  }
}
