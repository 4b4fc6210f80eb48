// The runtime as one script, without the parts that a program has no use for.
import { fileURLToPath } from 'node:url';
import * as t from '@babel/types';
import { buildSync } from 'esbuild';
import { parseModule } from '../espruino/tree.ts';
import type { Features } from '../read/features.ts';
import { BARE } from '../types/operations.ts';
import type { Chart } from './chart.ts';
import { flagsFor } from './runtime-flags.ts';

const ENTRY = fileURLToPath(new URL('../runtime/index.ts', import.meta.url));

interface Runtime {
  source: string;
  /** Each top-level declaration, by its name. */
  declarations: Map<string, t.Node>;
}
let runtime: Runtime | undefined;

function readRuntime(): Runtime {
  const options = { bundle: true, format: 'esm', write: false, tsconfigRaw: {} } as const;
  const source = buildSync({ entryPoints: [ENTRY], ...options }).outputFiles[0].text;
  const nodes = parseModule(source).program.body.flatMap((it): t.Node[] =>
    t.isVariableDeclaration(it) ? it.declarations : t.isFunctionDeclaration(it) ? [it] : [],
  );
  const nameOf = (node: t.Node): string => (node as { id: t.Identifier }).id.name;
  return { source, declarations: new Map(nodes.map((node) => [nameOf(node), node])) };
}

/** A node's children in the order of the text, less the names of properties. */
function partsOf(node: t.Node): t.Node[] {
  const names = (node as t.MemberExpression).computed ? [] : ['key', 'property'];
  const keys = t.VISITOR_KEYS[node.type].filter((key) => !names.includes(key));
  const parts = keys.flatMap((key) => (node[key as never] as t.Node | null) ?? []);
  return parts.sort((a, b) => a.start! - b.start!);
}

/** Prints declarations with their flags worked out, and notes the names that are left in them. */
class FlagFolder {
  constructor(
    readonly source: string,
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

  print(node: t.Node): string {
    const truth = this.#truth(node);
    if (truth !== undefined) return `${truth}`;
    if (t.isIfStatement(node) || t.isConditionalExpression(node)) {
      const test = this.#truth(node.test);
      const branch = test ? node.consequent : node.alternate;
      if (test !== undefined && t.isIfStatement(node)) return branch ? this.print(branch) : ';';
      if (test !== undefined) return `(${this.print(branch!)})`;
    }
    if (t.isLogicalExpression(node) && this.#truth(node.left) !== undefined)
      return `(${this.print(node.right)})`;
    if (t.isObjectExpression(node)) return `{ ${this.#fieldsOf(node).join(', ')} }`;
    if (t.isIdentifier(node)) this.names.add(node.name);

    let code = '';
    let at = node.start!;
    for (const part of partsOf(node)) {
      code += this.source.slice(at, part.start!) + this.print(part);
      at = part.end!;
    }
    return code + this.source.slice(at, node.end!);
  }

  /** `...($FLAG && { fields })` gives those fields, or none. */
  #fieldsOf({ properties }: t.ObjectExpression): string[] {
    return properties.flatMap((field) => {
      if (!t.isSpreadElement(field)) return this.print(field);
      const { left, right } = field.argument as t.LogicalExpression;
      return this.#truth(left) ? this.#fieldsOf(right as t.ObjectExpression) : [];
    });
  }
}

/** `called` holds the global names that the program mentions. */
export function runtimeFor(called: string[], features: Features, charts: Chart[]): string {
  const { source, declarations } = (runtime ??= readRuntime());
  // What is reached sets flags, and flags bring in more.
  for (let flags = flagsFor(features, charts, new Set(called)); ;) {
    const folder = new FlagFolder(source, flags, features.uses, new Set(called));
    const printed = new Map<string, string>();
    for (const name of folder.names) {
      const node = declarations.get(name);
      if (node)
        printed.set(
          name,
          t.isVariableDeclarator(node) ? `var ${folder.print(node)};` : folder.print(node),
        );
    }
    const next = flagsFor(features, charts, folder.names);
    if (JSON.stringify(next) === JSON.stringify(flags)) {
      return [...declarations.keys()]
        .flatMap((name) => printed.get(name) ?? [])
        .map((code) => `${BARE}${code}\n`)
        .join('');
    }
    flags = next;
  }
}
