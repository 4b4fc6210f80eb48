// The actions, guards and functions of a program's source, by line. Few of them are still functions
// in the built code, but its map knows their lines.
import { parse } from '@babel/parser';
import * as t from '@babel/types';
import { childrenOf } from '../../../tools/compiler/children.ts';

export interface Definition {
  kind: 'action' | 'guard' | 'actor' | 'delay' | 'function';
  name: string;
  file: string;
  line: number;
  lastLine: number;
  /** It may run as machine code, which has no lexer. */
  isJit?: boolean;
}

type Naming = Pick<Definition, 'kind' | 'name'>;
type Kinds = Map<string | undefined, Definition['kind']>;

/** The keys of `setup`. */
const TABLES: Kinds = new Map([
  ['actions', 'action'],
  ['guards', 'guard'],
  ['actors', 'actor'],
  ['delays', 'delay'],
]);
/** Where a chart can have a function with no name. */
const SLOTS: Kinds = new Map([
  ['entry', 'action'],
  ['exit', 'action'],
  ['actions', 'action'],
  ['guard', 'guard'],
  ['src', 'actor'],
  ['context', 'function'],
  ['input', 'function'],
  ['output', 'function'],
]);
const MAKES_ACTION = /^(assign|raise|send(To|Parent)|enqueueActions|emit|log|createAction)$/;
const MAKES_CHART = /^(setup|createMachine|createStateConfig|provide)$/;

function nameIn(node?: t.Node | null): string | undefined {
  if (t.isMemberExpression(node)) return node.computed ? undefined : nameIn(node.property);
  if (t.isPrivateName(node)) return `#${node.id.name}`;
  if (t.isStringLiteral(node) || t.isNumericLiteral(node)) return String(node.value);
  return t.isIdentifier(node) ? node.name : undefined;
}

const keyOf = (node?: t.Node): string | undefined =>
  t.isProperty(node) || t.isMethod(node) ? nameIn(node.key) : undefined;

const calleeOf = (node?: t.Node | null): string =>
  (t.isCallExpression(node) && nameIn(node.callee)) || '';

/** The name that a node gives, and what it gives it to. */
function bindingIn(node?: t.Node): [name?: string, value?: t.Node | null] {
  if (t.isVariableDeclarator(node)) return [nameIn(node.id), node.init];
  if (t.isAssignmentExpression(node)) return [nameIn(node.left), node.right];
  if (t.isFunctionDeclaration(node)) return [nameIn(node.id) ?? 'default', node];
  return [keyOf(node), t.isProperty(node) ? node.value : node];
}

const hasFunction = (node: t.Node): boolean =>
  t.isFunction(node) || childrenOf(node).some(hasFunction);

/** `above` are the nodes around it, from the nearest out to the definition or the chart that it is in. */
function namingOf(node: t.Node, above: t.Node[], isInChart: boolean): Naming | undefined {
  const [name, value] = bindingIn(node);
  if (!name || !value) return undefined;
  const [parent, holder] = above;
  if (isInChart && t.isObjectExpression(parent)) {
    const table = TABLES.get(bindingIn(holder)[0]);
    // `actions: { type: 'beep' }` is a use of one.
    if (table && !parent.properties.some((it) => keyOf(it) === 'type'))
      return { kind: table, name };
    const path = [node, ...above].flatMap((it) => keyOf(it) ?? []).reverse();
    const isTable =
      t.isObjectExpression(value) && !value.properties.some((it) => keyOf(it) === 'type');
    const slot = name === 'actions' && isTable ? undefined : SLOTS.get(name);
    if (slot && hasFunction(value))
      return { kind: slot, name: path.filter((key) => key !== 'states').join('.') };
  }
  // The functions in `assign({ count: … })` are parts of that action.
  if (keyOf(node) && (MAKES_ACTION.test(calleeOf(holder)) || name === 'params')) return undefined;
  if (t.isFunction(value)) return { kind: 'function', name };
  if (!isInChart || !t.isVariableDeclarator(node)) return undefined;
  if (MAKES_ACTION.test(calleeOf(value))) return { kind: 'action', name };
  return /^from[A-Z]/.test(calleeOf(value)) ? { kind: 'actor', name } : undefined;
}

function parseSource(file: string, text: string): t.Node | undefined {
  try {
    const plugins = /\.[cm]?ts$/.test(file) ? (['typescript'] as const) : [];
    return parse(text, { sourceType: 'module', errorRecovery: true, plugins: [...plugins] });
  } catch {
    // Such as a chart in JSON, which has no functions.
    return undefined;
  }
}

export class Definitions {
  /** For each file, by line. Several can share one. */
  readonly #lines = new Map<string, Definition[][]>();
  /** For each name, the definitions that use it. Undefined stands for code outside them all. */
  readonly #users = new Map<string, Set<Definition | undefined>>();
  readonly #all: Definition[] = [];
  /** Those that are known by a variable's name, and not by a key. */
  readonly #declared = new Set<Definition>();

  constructor(sources: Iterable<[file: string, text: string]>) {
    for (const [file, text] of sources) {
      const root = parseSource(file, text);
      this.#lines.set(file, []);
      if (root) this.#visit(file, root, [], undefined, true);
    }
  }

  at(file: string, line: number): Definition[] {
    return this.#lines.get(file)?.[line] ?? [];
  }

  jitCalled(name?: string): Definition | undefined {
    const found = this.#all.filter((it) => it.isJit && it.name === name);
    return found.length === 1 ? found[0] : undefined;
  }

  /** The build writes a function that has one user into that user, which then shows on no stack. */
  onlyUserOf(definition: Definition): Definition | undefined {
    const users = [...(this.#users.get(definition.name) ?? [])].filter((it) => it !== definition);
    const namesakes = [...this.#declared].filter(({ name }) => name === definition.name);
    const isSure = users.length === 1 && namesakes.length === 1 && namesakes[0] === definition;
    return isSure ? users[0] : undefined;
  }

  #visit(
    file: string,
    node: t.Node,
    above: t.Node[],
    owner: Definition | undefined,
    isInChart: boolean,
  ): void {
    if (t.isImportDeclaration(node) || t.isExportSpecifier(node) || t.isTSType(node)) return;
    if (t.isIdentifier(node) && above.length && t.isReferenced(node, above[0], above[1]))
      this.#users.set(node.name, (this.#users.get(node.name) ?? new Set()).add(owner));
    if (owner && t.isDirective(node) && node.value.value === 'jit') owner.isJit = true;
    const naming = namingOf(node, above, isInChart);
    if (naming) [owner, above, isInChart] = [this.#define(file, node, naming, owner), [], false];
    if (MAKES_CHART.test(calleeOf(node))) [above, isInChart] = [[], true];
    for (const child of childrenOf(node))
      this.#visit(file, child, [node, ...above], owner, isInChart);
  }

  #define(file: string, node: t.Node, naming: Naming, outer?: Definition): Definition {
    const definition = {
      ...naming,
      file,
      line: node.loc!.start.line,
      lastLine: node.loc!.end.line,
    };
    this.#all.push(definition);
    if (t.isVariableDeclarator(node) || t.isFunctionDeclaration(node))
      this.#declared.add(definition);
    const lines = this.#lines.get(file)!;
    for (let { line } = definition; line <= definition.lastLine; line++)
      lines[line] = [...(lines[line] ?? []).filter((it) => it !== outer), definition];
    return definition;
  }
}
