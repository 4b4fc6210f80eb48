// Between Babel's syntax tree and the standard one, which terser takes and gives.
import * as t from '@babel/types';

/** The two differ in few kinds of node, so the rest are copied without looking. */
export interface Estree {
  type: string;
  loc?: { start: { line: number }; source?: Origin } | null;
  [field: string]: unknown;
}

/** Terser hands on the `source` of a location unread, also to what it makes in a node's place. */
export interface Origin {
  node: t.Node;
  loc?: t.SourceLocation | null;
}

/** A part of a node is one node, a list of them, or nothing. */
const each = <T>(part: unknown, convert: (node: T) => unknown): unknown =>
  Array.isArray(part) ? part.map((it) => each(it, convert)) : part && convert(part as T);

const literal = (value: unknown): Estree => ({ type: 'Literal', value });

export const asStatement = ({ value }: t.Directive): Estree => ({
  type: 'ExpressionStatement',
  expression: literal(value.value),
});

function standardForm(node: t.Node, copy: Estree): Partial<Estree> | undefined {
  switch (node.type) {
    case 'StringLiteral':
    case 'NumericLiteral':
    case 'BooleanLiteral':
      return literal(node.value);
    case 'NullLiteral':
      return literal(null);
    case 'RegExpLiteral':
      return { type: 'Literal', regex: node };
    case 'BigIntLiteral':
      return { type: 'Literal', bigint: node.value };
    case 'Directive':
      return asStatement(node);
    case 'Program':
    case 'BlockStatement':
      return { body: [copy.directives, copy.body].flat() };
    case 'ObjectProperty':
      return { type: 'Property', kind: 'init', method: false };
    case 'ObjectMethod': {
      const method = node.kind === 'method';
      return { type: 'Property', kind: method ? 'init' : node.kind, method, value: { ...copy } };
    }
    case 'ClassMethod':
    case 'ClassPrivateMethod':
      return { type: 'MethodDefinition', value: { ...copy } };
    case 'ClassProperty':
    case 'ClassPrivateProperty':
      return { type: 'PropertyDefinition' };
    case 'PrivateName':
      return { type: 'PrivateIdentifier', name: node.id.name };
    case 'CallExpression':
      if (!t.isImport(node.callee)) return undefined;
      return { type: 'ImportExpression', source: (copy.arguments as Estree[])[0] };
    default:
      return undefined;
  }
}

/** Takes lowered code. A node that a pass made up gets the location of what is `around` it. */
export function toEstree(node: t.Node, around?: Origin['loc']): Estree {
  if (t.isSequenceExpression(node) && node.expressions.length === 1)
    return toEstree(node.expressions[0], around);
  // In a chain of calls, each may have a line of its own.
  const own = (t.isMemberExpression(node, { computed: false }) && node.property.loc) || node.loc;
  const loc = own?.filename ? own : around;
  const copy: Estree = { ...node, loc: { start: { line: 1 }, source: { node, loc } } };
  for (const key of t.VISITOR_KEYS[node.type])
    copy[key] = each(copy[key], (it: t.Node) => toEstree(it, loc));
  return Object.assign(copy, standardForm(node, copy));
}

function literalFor({ value, raw, regex, bigint }: Estree): t.Node {
  if (regex) return { ...(regex as t.RegExpLiteral), type: 'RegExpLiteral' };
  if (bigint) return t.bigIntLiteral(BigInt(bigint as string));
  const node = t.valueToNode(value);
  // Terser has the shortest spelling.
  if (t.isNumericLiteral(node)) node.extra = { raw, rawValue: value };
  return node;
}

/** Terser leaves it to its printer to choose the quotes. */
function keyFor(key: Estree): t.Node {
  if (key.type === 'PrivateIdentifier') return fromEstree(key);
  const name = String(key.name ?? key.value);
  if (t.isValidIdentifier(name, false)) return t.identifier(name);
  return `${+name}` === name && +name >= 0 ? t.numericLiteral(+name) : t.stringLiteral(name);
}

function withDirectives(all: (t.Statement & { directive?: string })[]): Partial<t.BlockStatement> {
  const body = all.filter((it) => !t.isEmptyStatement(it));
  const directives: t.Directive[] = [];
  while (body[0]?.directive !== undefined)
    directives.push(t.directive(t.directiveLiteral(body.shift()!.directive!)));
  return { body, directives };
}

function babelForm(node: Estree): object | undefined {
  const { type, kind, value } = node;
  const ofClass = t.isPrivateName(node.key as t.Node) ? 'ClassPrivate' : 'Class';
  switch (type) {
    case 'Program':
    case 'BlockStatement':
      return withDirectives(node.body as t.Statement[]);
    case 'Property':
      if (kind === 'init' && !node.method) return { type: 'ObjectProperty', shorthand: false };
      return {
        ...(value as object),
        type: 'ObjectMethod',
        kind: node.method ? 'method' : kind,
        value: null,
      };
    case 'MethodDefinition':
      return { ...(value as object), type: `${ofClass}Method` };
    case 'PropertyDefinition':
      return { type: `${ofClass}Property` };
    case 'PrivateIdentifier':
      return t.privateName(t.identifier(node.name as string));
    case 'ImportExpression':
      return t.callExpression(t.import(), [node.source as t.Expression]);
    case 'DoWhileStatement':
      return { body: t.toBlock(node.body as t.Statement) };
    case 'SequenceExpression': {
      const parts = node.expressions as t.Expression[];
      return {
        expressions: parts.flatMap((it) => (t.isSequenceExpression(it) ? it.expressions : it)),
      };
    }
    default:
      return undefined;
  }
}

/** Changes what it is given. */
export function fromEstree(node: Estree): t.Node {
  const loc = node.loc?.source?.loc;
  if (node.type === 'Literal') return Object.assign(literalFor(node), { loc });
  for (const key of t.VISITOR_KEYS[node.type] ?? ['key', 'value']) {
    const part = node[key];
    if (!node.computed && (key === 'key' || key === 'property'))
      node[key] = part && Object.assign(keyFor(part as Estree), { loc });
    else if (part) node[key] = each(part, fromEstree);
  }
  return Object.assign(node, babelForm(node), { loc }) as t.Node;
}
