// The runtime as statements, without the parts that a program has no use for.
import { fileURLToPath } from 'node:url';
import * as t from '@babel/types';
import { buildSync } from 'esbuild';
import { nodesIn } from '../espruino/babel.ts';
import { parseModule } from '../espruino/tree.ts';
import type { Features } from '../read/features.ts';
import { copy, literal } from './build.ts';
import type { Chart } from './chart.ts';
import type { Written } from './program.ts';
import { flagsFor } from './runtime-flags.ts';

const ENTRY = fileURLToPath(new URL('../runtime/index.ts', import.meta.url));

/** These run about once for each actor. */
const SELDOM_RUN = ['$create', '$persist', '$restore', '$resumeLeaf', '$start'];

/** Each top-level declaration, by its name. */
function readRuntime(): Map<string, t.Statement> {
  const options = { bundle: true, format: 'esm', write: false, tsconfigRaw: {} } as const;
  const source = buildSync({ entryPoints: [ENTRY], ...options }).outputFiles[0].text;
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

/** Copies declarations with their flags worked out, and notes the names that are left in them. */
class FlagFolder {
  constructor(
    readonly flags: Record<string, boolean | undefined>,
    readonly uses: Set<string>,
    readonly names: Set<string>,
  ) {}

  /** Undefined if it is not decided by the flags alone. */
  #truth(node: t.Node): boolean | undefined {
    if (t.isIdentifier(node)) return this.flags[node.name];
    if (t.isMemberExpression(node) && t.isIdentifier(node.object, { name: '$USES' })) {
      return this.uses.has((node.property as t.Identifier).name);
    }
    if (t.isUnaryExpression(node, { operator: '!' })) {
      const inner = this.#truth(node.argument);
      return inner === undefined ? inner : !inner;
    }
    if (!t.isLogicalExpression(node) || node.operator === '??') return undefined;
    const left = this.#truth(node.left);
    if (left === undefined) return undefined;
    return left === (node.operator === '||') ? left : this.#truth(node.right);
  }

  fold<T extends t.Node>(root: T): T {
    return copy(root, (node) => this.#replacement(node));
  }

  #replacement(node: t.Node): t.Node | t.Node[] | undefined {
    const truth = this.#truth(node);
    if (truth !== undefined) return literal(truth);
    if (t.isConditional(node) && this.#truth(node.test) !== undefined) {
      const branch = this.#truth(node.test) ? node.consequent : node.alternate;
      return branch ? this.fold(branch) : t.emptyStatement();
    }
    if (t.isLogicalExpression(node) && this.#truth(node.left) !== undefined)
      return this.fold(node.right);
    // `...($FLAG && { fields })` gives those fields, or none.
    if (t.isSpreadElement(node) && t.isLogicalExpression(node.argument)) {
      const { left, right } = node.argument;
      if (t.isObjectExpression(right)) return this.#truth(left) ? this.fold(right).properties : [];
    }
    if (t.isIdentifier(node)) this.names.add(node.name);
    return undefined;
  }
}

/** A function with a name always takes RAM, so terser is to move one of those to its only call. */
function inlineSeldomRun(program: t.Program): void {
  for (const name of SELDOM_RUN) {
    const uses = nodesIn<t.Node>(program, (node) => t.isIdentifier(node, { name }));
    const [call] = nodesIn(
      program,
      (node) => t.isCallExpression(node) && uses.includes(node.callee),
    );
    // The other is its declaration.
    if (call && uses.length === 2) t.addComment(call, 'leading', '@__INLINE__');
  }
}

/** `called` holds the global names that the program mentions. */
function runtimeFor(called: string[], features: Features, charts: Chart[]): t.Statement[] {
  const declarations = (runtime ??= readRuntime());
  // What is reached sets flags, and flags bring in more.
  for (let flags = flagsFor(features, charts, new Set(called)); ;) {
    const folder = new FlagFolder(flags, features.uses, new Set(called));
    const folded = new Map<string, t.Statement>();
    for (const name of folder.names) {
      const node = declarations.get(name);
      if (node) folded.set(name, { ...folder.fold(node), extra: { isBare: true } });
    }
    const next = flagsFor(features, charts, folder.names);
    if (JSON.stringify(next) === JSON.stringify(flags)) {
      return [...declarations.keys()].flatMap((name) => folded.get(name) ?? []);
    }
    flags = next;
  }
}

export function withRuntime({ body, names, charts }: Written, features: Features): t.Program {
  const program = t.program([...runtimeFor([...names], features, charts), ...body], [], 'module');
  inlineSeldomRun(program);
  return program;
}
