// Turns an implementation, `({ context, event }, params) => …`, into an expression that reads
// them straight from the chart's variables. Building the argument object would double its cost.
import type { NodePath } from '@babel/traverse';
import * as t from '@babel/types';
import { contains, keyName, member, rewrite, type Replacement } from '../read/syntax.ts';
import { Unsupported } from '../check/unsupported.ts';
import { KEPT, runsLater, usageOf } from '../check/usage.ts';
import type { Values } from './values.ts';

export interface Expression {
  code: string;
  /** What it does with the context and with the event: see usage.ts. */
  context: string[];
  event: string[];
}

export interface Inlined extends Expression {
  /** Set if the function only returns an object literal. */
  fields?: [string, Expression][];
}

/** The code for each field of an implementation's first argument. */
const ARGUMENTS: Record<string, string> = { context: '$c', event: '$e', input: '$e.input' };

/** Where a parameter is used, and the code that stands for it there. */
interface Use extends Replacement {
  root: string;
  /** The field of the root that destructuring has already picked. */
  field?: string;
}
type Source = Omit<Use, 'path'>;

function argument(name: string | undefined, allowed: string[]): Source {
  if (name && allowed.includes(name)) {
    return {
      code: ARGUMENTS[name],
      root: ARGUMENTS[name].slice(0, 2),
      field: name === 'input' ? name : undefined,
    };
  }
  throw new Unsupported(
    name
      ? `"${name}" is not available to implementations on the device; use ${allowed.join(' and ')}`
      : `an implementation uses its first argument as a whole; take ${allowed.join(' and ')} from it`,
  );
}

function usesOf(pattern: NodePath, source: Source | string[], text: string): Use[] {
  if (pattern.isAssignmentPattern()) {
    const { right } = pattern.node;
    if (Array.isArray(source)) return usesOf(pattern.get('left'), source, text);
    if (!pattern.get('right').evaluate().confident) {
      throw new Unsupported("a parameter's default is not a literal; use ?? in the body");
    }
    const code = `(${source.code} === undefined ? ${text.slice(right.start!, right.end!)} : ${source.code})`;
    return usesOf(pattern.get('left'), { ...source, code }, text);
  }
  if (pattern.isObjectPattern()) {
    return pattern.get('properties').flatMap((part) => {
      const key = part.isObjectProperty() ? keyName(part.node.key, part.node.computed) : undefined;
      if (!key) throw new Unsupported('a parameter has a rest or computed field; name each field');
      const picked = Array.isArray(source)
        ? argument(key, source)
        : { root: source.root, field: source.field ?? key, code: member(source.code, key) };
      return usesOf(part.get('value') as NodePath, picked, text);
    });
  }
  const binding = pattern.isIdentifier() && pattern.scope.getBinding(pattern.node.name);
  if (!binding || !binding.constant) {
    throw new Unsupported(
      'a parameter is reassigned, or is a rest or array pattern; use a variable',
    );
  }
  return binding.referencePaths.map((path) => {
    if (!Array.isArray(source)) return { ...source, path };
    const { parent } = path;
    const isField = parent.type === 'MemberExpression' && path.key === 'object';
    const name = isField ? keyName(parent.property, parent.computed) : undefined;
    return { ...argument(name, source), path: path.parentPath! };
  });
}

function usesCallDetails(node: t.Node): boolean {
  if (node.type === 'ThisExpression' || t.isIdentifier(node, { name: 'arguments' })) return true;
  if (t.isFunction(node) && !t.isArrowFunctionExpression(node)) return false;
  const parts = t.VISITOR_KEYS[node.type].flatMap((key) => node[key as never] as t.Node | null);
  return parts.some((part) => part && usesCallDetails(part));
}

function checkMovable(fn: NodePath<t.Function>): void {
  const refuse = (what: string): never => {
    throw new Unsupported(`an implementation ${what}`);
  };
  if (fn.node.async || fn.node.generator) refuse('is async or a generator, which Espruino lacks');
  if (
    fn.isFunctionExpression() &&
    fn.node.id &&
    fn.scope.getOwnBinding(fn.node.id.name)?.referenced
  ) {
    refuse('calls itself by name; move that part to a function of its own');
  }
  if (usesCallDetails(fn.node.body)) refuse('uses `this` or `arguments`; name its parameters');
}

/** The expressions that make up the body, the result last, if it is no more than that. */
function expressionsIn(fn: NodePath<t.Function>, resultMatters: boolean): NodePath[] | undefined {
  const body = fn.get('body');
  if (!body.isBlockStatement()) return [body];
  const statements = body.get('body');
  const last = statements.at(-1);
  const result =
    last?.isReturnStatement() && last.node.argument ? [last.get('argument') as NodePath] : [];
  const before = statements.slice(0, statements.length - result.length);
  if (resultMatters && !result.length) return undefined;
  if (!before.every((statement) => statement.isExpressionStatement())) return undefined;
  return [...before.map((statement) => statement.get('expression')), ...result];
}

export interface InlineOptions {
  /** Code for the second argument. It may be used any number of times. */
  params?: string;
  resultMatters?: boolean;
  /** The fields of the first argument that XState supplies here and the device has. */
  allowed?: string[];
}

const results = new WeakMap<object, Map<string, Inlined>>();

/** A chart asks for one implementation many times: once for each state that inherits it. */
export function inlineOnce(values: Values, fn: object, options: InlineOptions = {}): Inlined {
  if (!results.has(fn)) {
    checkMovable(values.originOf(fn).path);
    results.set(fn, new Map());
  }
  const known = results.get(fn)!;
  const key = JSON.stringify(options);
  if (!known.has(key)) known.set(key, inline(values, fn, options));
  return known.get(key)!;
}

function inline(values: Values, fn: object, options: InlineOptions): Inlined {
  const { params = 'undefined', resultMatters = true, allowed = ['context', 'event'] } = options;
  const { source } = values.loaded;
  const origin = values.originOf(fn);
  const usesWith = (paramsCode: string): Use[] =>
    origin.path
      .get('params')
      .flatMap((pattern, index) =>
        usesOf(
          pattern,
          index ? { root: '$p', code: index > 1 ? 'undefined' : paramsCode } : allowed,
          source,
        ),
      );
  const uses = usesWith(params);
  const captures = values.captureReplacements(origin);

  const describe = (part: NodePath, code: string): Expression => {
    const usage = (root: string): string[] =>
      uses
        .filter((use) => use.root === root && contains(part, use.path))
        .flatMap((use) => {
          if (!use.field) return usageOf(use.path, origin.path);
          return runsLater(use.path, origin.path) ? [KEPT] : [use.field];
        });
    return { code, context: usage('$c'), event: usage('$e') };
  };
  const codeOf = (part: NodePath): string => `(${rewrite(source, part, [...uses, ...captures])})`;

  const body = origin.path.get('body');
  const parts = expressionsIn(origin.path, resultMatters);
  if (!parts || uses.some((use) => runsLater(use.path, origin.path))) {
    const roots = ['$c', '$e', '$p'].filter((root) => uses.some((use) => use.root === root));
    const text = rewrite(source, body, [...usesWith('$p'), ...captures]);
    const name = values.declareFunction(
      `(${roots.join(', ')}) => ${body.isBlockStatement() ? text : `(${text})`}`,
    );
    return describe(
      body,
      `${name}(${roots.map((root) => (root === '$p' ? params : root)).join(', ')})`,
    );
  }

  const whole: Inlined = describe(body, parts.map(codeOf).join(', ') || 'undefined');
  if (parts.length > 1) whole.code = `(${whole.code})`;
  if (parts.length === 1 && parts[0].isObjectExpression()) {
    const fields = parts[0].get('properties').map((field): [string, Expression] | undefined => {
      const key = field.isObjectProperty() && keyName(field.node.key, field.node.computed);
      const value = field.get('value') as NodePath;
      return key ? [key, describe(value, codeOf(value))] : undefined;
    });
    if (fields.every((field) => !!field)) whole.fields = fields;
  }
  return whole;
}
