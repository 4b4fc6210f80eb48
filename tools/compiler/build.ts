// Builders of syntax nodes. While a chart is written, a node may stand in many places and is never
// changed; emit/program.ts copies them all once, at the end.
import { parse, parseExpression } from '@babel/parser';
import * as t from '@babel/types';

/** A list is spread where it stands. A string, a number or a boolean is a literal. */
type Hole = t.Node | string | number | boolean | (t.Node | string | number)[];
type Replace = (node: t.Node) => t.Node | t.Node[] | undefined;

/** A deep copy, with locations and type facts. `replace` is not asked about the names of properties. */
export const copy = <T extends t.Node>(root: T, replace?: Replace): T => copyOf(root, replace) as T;

function copyOf(node: t.Node, replace?: Replace): t.Node | t.Node[] {
  const replacement = replace?.(node);
  if (replacement) return replacement;
  const made: Record<string, unknown> = { ...node };
  if (node.extra) made.extra = { ...node.extra };
  for (const key of t.VISITOR_KEYS[node.type]) {
    const part = made[key] as t.Node | (t.Node | null)[] | null;
    const isName = (key === 'key' || key === 'property') && !made.computed;
    if (Array.isArray(part)) made[key] = part.flatMap((item) => item && copyOf(item, replace));
    else if (part) made[key] = copyOf(part, isName ? undefined : replace);
  }
  if (made.shorthand) made.shorthand = keyOf(made.value) === keyOf((node as t.Property).value);
  return made as unknown as t.Node;
}

/** The same for two pieces of code if they differ only in their locations and comments. */
export function keyOf(code: unknown): string {
  if (code === undefined || code === null || code === false) return 'false';
  if (Array.isArray(code)) return `[${code.map(keyOf).join()}]`;
  const node = code as t.Node;
  if (!node.type) return JSON.stringify(code);
  let key = `${node.type}${keyOf(node.extra?.kinds)}(`;
  for (const field in t.NODE_FIELDS[node.type]) key += `${keyOf(node[field as never])},`;
  return `${key})`;
}

export const id = (name: string): t.Identifier => t.identifier(name);

export const isUndefined = (code: t.Node): boolean => t.isIdentifier(code, { name: 'undefined' });

export function literal(value: unknown): t.Expression {
  if (typeof value === 'number' && (value < 0 || Object.is(value, -0))) return js`-${-value}`;
  const isName = typeof value === 'number' && !Number.isFinite(value);
  return isName ? id(String(value)) : t.valueToNode(value);
}

const templates = new WeakMap<TemplateStringsArray, t.Node>();
const HOLE = '$$';

function fill(parts: TemplateStringsArray, holes: Hole[], read: (text: string) => t.Node): t.Node {
  if (!templates.has(parts)) {
    const text = parts.reduce((before, part, at) => `${before}${HOLE}${at - 1}${part}`);
    templates.set(parts, t.removePropertiesDeep(read(text)));
  }
  const holeAt = (node: t.Node): Hole | undefined =>
    t.isIdentifier(node) && node.name.startsWith(HOLE)
      ? holes[Number(node.name.slice(HOLE.length))]
      : undefined;
  const nodeOf = (hole: Hole): t.Node =>
    typeof hole === 'object' ? (hole as t.Node) : literal(hole);
  return copy(templates.get(parts)!, (node) => {
    // A list of statements or of properties takes the place of the one that holds it.
    const held = t.isExpressionStatement(node)
      ? node.expression
      : t.isObjectProperty(node, { shorthand: true }) && node.value;
    const hole = holeAt(held || node);
    if (Array.isArray(hole)) return hole.map(nodeOf);
    return hole === undefined || held ? undefined : nodeOf(hole);
  });
}

/** An expression. Each template is parsed once. */
export const js = (parts: TemplateStringsArray, ...holes: Hole[]): t.Expression =>
  fill(parts, holes, parseExpression) as t.Expression;

const parseBody = (text: string): t.Node =>
  parse(text, { allowReturnOutsideFunction: true }).program;

/** As `js`. A hole for statements is followed by a semicolon. */
export const statements = (parts: TemplateStringsArray, ...holes: Hole[]): t.Statement[] =>
  (fill(parts, holes, parseBody) as t.Program).body;

/** A statement that may be moved into a shared function. */
export const movable = (expression: t.Expression): t.Statement => ({
  ...t.expressionStatement(expression),
  extra: { isMovable: true },
});
export const isMovable = (statement: t.Statement): boolean => !!statement.extra?.isMovable;

const isName = (key: string): boolean => /^[A-Za-z_][\w$]*$/.test(key);

export const member = (object: t.Expression, key: string): t.Expression =>
  isName(key) ? t.memberExpression(object, id(key)) : js`${object}[${key}]`;

/** A quoted key is never shortened. */
export const quotedProperty = (key: string, value: t.Expression): t.ObjectProperty =>
  t.objectProperty(literal(key), value, key === '__proto__');

export const property = (key: string, value: t.Expression): t.ObjectProperty =>
  isName(key) && key !== '__proto__'
    ? t.objectProperty(id(key), value)
    : quotedProperty(key, value);

/** Plain data, with its keys quoted. */
export function json(value: unknown): t.Expression {
  if (Array.isArray(value)) return js`[${value.map(json)}]`;
  if (typeof value !== 'object' || !value) return literal(value);
  return js`{ ${Object.entries(value).map(([key, part]) => quotedProperty(key, json(part)))} }`;
}

export const sequence = (parts: t.Expression[]): t.Expression =>
  parts.length > 1 ? t.sequenceExpression(parts) : (parts.at(0) ?? js`undefined`);

export const allOf = (tests: t.Expression[]): t.Expression =>
  tests.length ? tests.reduce((left, right) => js`${left} && ${right}`) : js`true`;

export const anyOf = (tests: t.Expression[]): t.Expression =>
  tests.length ? tests.reduce((left, right) => js`${left} || ${right}`) : js`false`;

/** The user's nodes, each with the code that is to stand in its place. */
export type Replacements = [t.Node, t.Expression][];

/** A copy of the user's code. What is put into it takes the location and the type of what it replaces. */
export function substitute<T extends t.Node>(root: T, replacements: Replacements): T {
  const codes = new Map(replacements);
  return copy(root, (node) => {
    if (!codes.has(node)) return undefined;
    const { loc, extra } = node;
    const made = copy(codes.get(node)!);
    t.traverseFast(made, (part) => void Object.assign(part, { loc }));
    return Object.assign(made, { extra: { ...extra } });
  });
}
