// Turns an implementation, `({ context, event }, params) => …`, into an expression that reads
// them straight from the chart's variables. Building the argument object would double its cost, so
// that is done only for a function that could tell the difference.
import type { NodePath } from '@babel/traverse';
import * as t from '@babel/types';
import { propertyName } from '../espruino/babel.ts';
import type { Features } from '../read/features.ts';
import type { Origin } from '../read/load.ts';
import { signatureOf, type Part } from '../read/signature.ts';
import { contains } from '../read/syntax.ts';
import { KEPT, runsLater } from '../read/usage.ts';
import { aliasesOf, type Alias } from './aliases.ts';
import {
  id,
  isUndefined,
  js,
  property,
  sequence,
  substitute,
  type Replacements,
} from '../build.ts';
import type { Values } from './values.ts';

export interface Expression {
  code: t.Expression;
  /** What it does with the context and with the event: see usage.ts. */
  context: string[];
  event: string[];
  /** Set if it may spawn a child. */
  spawns?: boolean;
}

export interface Inlined extends Expression {
  /** Set if the function only returns an object literal. */
  fields?: [string, Expression][];
}

const GUARD = { context: js`$c`, event: js`$e` };
const SELF = { self: js`$refOf($a)` };
const ACTION = { ...GUARD, ...SELF, system: js`$a.$system` };

/** The code for each field of the first argument, as XState gives it in each place. */
const ROLES: Record<string, Record<string, t.Expression>> = {
  guard: GUARD,
  mapper: { ...GUARD, ...SELF },
  action: ACTION,
  assign: { ...ACTION, spawn: js`$spawner($a, $c, $e)` },
  context: { input: js`$e.input`, ...SELF, spawn: js`$spawner($a, {}, $e)` },
};

export interface InlineOptions {
  role: 'guard' | 'mapper' | 'action' | 'assign' | 'context';
  /** Code for the second argument. It may be used any number of times. */
  params?: t.Expression;
  resultMatters?: boolean;
}

/** The expressions that make up the body, the result last, if it is no more than that. */
function expressionsIn(fn: NodePath<t.Function>, resultMatters: boolean): NodePath[] | undefined {
  const body = fn.get('body');
  if (fn.node.async) return undefined;
  if (!body.isBlockStatement()) return [body];
  const statements = body.get('body');
  const last = statements.at(-1);
  const result =
    last?.isReturnStatement() && last.node.argument ? [last.get('argument') as NodePath] : [];
  const before = statements.slice(0, statements.length - result.length);
  if ((resultMatters && !result.length) || body.node.directives.length) return undefined;
  if (!before.every((statement) => statement.isExpressionStatement())) return undefined;
  return [...before.map((statement) => statement.get('expression')), ...result];
}

/** A part of the signature, with the code that it receives. */
interface Bound extends Part {
  code: t.Expression;
  aliases?: Alias[];
}

function describe(code: t.Expression, parts: Part[]): Expression {
  const usage = (name: string): string[] =>
    parts.flatMap((it) => (it.name === name ? it.usage : []));
  const spawns = usage('spawn').length > 0;
  // A spawned child's `input` function is given both.
  const [context, event] = ['context', 'event'].map((it) => usage(it).concat(spawns ? KEPT : []));
  return { code, context, event, spawns };
}

const replacing = (aliases: Alias[], whole: t.Expression): Replacements =>
  aliases.map(({ path, code }) => [path.node, code(whole)]);

/** The function stays one, and takes each part as a parameter of its own. */
function asCall(values: Values, origin: Origin, parts: Bound[]): Inlined {
  const { path } = origin;
  const used = parts.filter(({ aliases }) => aliases?.length !== 0);
  const replacements = [
    ...values.captureReplacements(origin),
    ...used.flatMap(({ aliases = [] }, at) => replacing(aliases, id(`$${at}`))),
  ];
  const params = used.map(({ aliases, pattern }, at) =>
    aliases ? id(`$${at}`) : substitute(pattern!.node as t.Pattern, replacements),
  );
  const { body, async, loc } = path.node;
  const arrow = t.arrowFunctionExpression(params, substitute(body, replacements), async);
  const name = values.declare({ ...arrow, loc });
  return describe(js`${name}(${used.map(({ code }) => code)})`, used);
}

/** share.ts weighs the brackets, which tips it towards sharing the user's code. */
const parenthesized = (code: t.Expression): t.Expression => ({
  ...code,
  extra: { ...code.extra, parenthesized: true },
});

function asExpression(values: Values, origin: Origin, parts: Bound[], body: NodePath[]): Inlined {
  const replacements = [
    ...values.captureReplacements(origin),
    ...parts.flatMap(({ aliases, code }) => replacing(aliases!, code)),
  ];
  const codeOf = (path: NodePath): t.Expression =>
    parenthesized(substitute(path.node as t.Expression, replacements));
  const partsIn = (path: NodePath): Part[] =>
    parts.flatMap((part) =>
      part.aliases!.flatMap((it) => (contains(path, it.path) ? { ...part, usage: it.usage } : [])),
    );

  const whole: Inlined = describe(sequence(body.map(codeOf)), partsIn(origin.path));
  if (body.length === 1 && body[0].isObjectExpression()) {
    const fields = body[0].get('properties').map((field): [string, Expression] | undefined => {
      const key = field.isObjectProperty() && propertyName(field.node);
      const value = field.get('value') as NodePath;
      return key && key !== '__proto__'
        ? [key, describe(codeOf(value), partsIn(value))]
        : undefined;
    });
    if (fields.every((field) => !!field)) whole.fields = fields;
  }
  return whole;
}

export function inline(
  { values, features }: { values: Values; features: Features },
  fn: object,
  options: InlineOptions,
): Inlined {
  const { role, params = js`undefined`, resultMatters = true } = options;
  const origin = values.names.movable(fn);
  const signature = origin && signatureOf(origin.path);
  if (!signature) {
    const fields = Object.entries(ROLES[role]).filter(
      ([name]) => name in GUARD || name === 'input' || features.uses.has(name),
    );
    const args = fields.map(([name, code]) => property(name, code));
    const spawns = fields.some(([name]) => name === 'spawn');
    const kept = role === 'context' ? [] : [KEPT];
    const code = js`${values.write(fn)}({ ${args} }, ${params})`;
    return { code, context: kept, event: kept, spawns };
  }

  const parts = signature.map((part): Bound => {
    const code = (part.name === 'params' ? params : ROLES[role][part.name]) ?? js`undefined`;
    // Destructuring nothing throws, whether or not the field is then used.
    const throws = isUndefined(code) && part.pattern?.isObjectPattern();
    return { ...part, code, aliases: throws ? undefined : aliasesOf(part, signature, origin.path) };
  });
  const body = expressionsIn(origin.path, resultMatters);
  const isAtOnce = parts.every(({ aliases }) =>
    aliases?.every(({ path }) => !runsLater(path, origin.path)),
  );
  return body && isAtOnce
    ? asExpression(values, origin, parts, body)
    : asCall(values, origin, parts);
}
