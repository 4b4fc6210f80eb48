// Prints the finished program, and says where each of its tokens came from.
import { generate } from '@babel/generator';
import * as t from '@babel/types';
import { childrenOf } from '../children.ts';
import type { Origin } from '../locations/make-map.ts';
import { headingFor } from './split/files.ts';
import { isFile } from './split/index.ts';
import type { Step } from './tree.ts';

export const SMALL = { minified: true, comments: false, jsescOption: { minimal: true } };

type Loc = Origin['loc'];

/** For a node's first token, for the bracket that ends a call, and for the token after the node. */
type Tokens = [first: Origin & { hasDot?: boolean }, bracket?: Origin, next?: Origin];

/** For the map to have, once they are shortened. */
export const keepLongNames: Step = ({ node: program }) =>
  void t.traverseFast(program, (node) => {
    if (t.isIdentifier(node)) node.extra = { longName: node.name };
  });

const locOf = ({ loc }: t.Node, around: Loc): Loc => (loc?.filename ? loc : around);

function nameOrigin(id: t.Identifier, around: Loc, dot = ''): Origin {
  const late = (id.extra?.longName as string | undefined) ?? id.name;
  const early = id.loc?.identifierName;
  // To keep names apart, Babel makes `_count2` of `count`, and Rollup `count$1`.
  const name = late.replace(/^_+|\d+$/g, '') === early ? early : late;
  return { loc: locOf(id, around), names: [name.replace(/(?<=.)\$\d+$/, ''), dot + id.name] };
}

function originOf(node: t.Node, around: Loc): Origin {
  const loc = locOf(node, around);
  if (t.isIdentifier(node)) return nameOrigin(node, around);
  if (!t.isMemberExpression(node)) return { loc };
  if (node.computed) return { loc: originOf(node.object, loc).loc };
  return nameOrigin(node.property as t.Identifier, loc, '.');
}

/**
 * Espruino reports the last token that it read: the dot of a member, or a bracket of a call. Those go
 * with the property and the callee, which Babel's map would not do. So each expression gets its number
 * in `all` as its line, and that map only says where it was printed.
 */
function number(node: t.Node, all: Tokens[], around?: Loc, parent?: t.Node, next?: Origin): void {
  // Library code that was written out in the user's belongs to the line that called it.
  const loc = locOf(node, t.isFunction(node) ? undefined : around);
  const member = t.isMemberExpression(node) && node.computed ? originOf(node, loc) : undefined;
  let line = 0;
  // With a location on a statement, Babel would keep its semicolon before a closing brace.
  if (t.isExpression(node)) {
    const { key, property, computed } = parent as Partial<t.ObjectMethod & t.MemberExpression>;
    const isName = t.isIdentifier(node) && !computed && (key === node || property === node);
    line = all.push([
      isName ? { ...nameOrigin(node, loc, '.'), hasDot: !key } : originOf(node, loc),
      'callee' in node ? originOf(node.callee, loc) : undefined,
      next,
    ]);
  }
  for (const child of childrenOf(node)) {
    const isIndex = child === (node as t.MemberExpression).property;
    number(child, all, loc, node, isIndex ? member : undefined);
  }
  node.loc = line ? ({ start: { line, column: 0 }, end: { line, column: 2 } } as Loc) : null;
}

/** It uses up the nodes' locations. `origins` are by offset in `code`. */
export function print(program: t.Program): { code: string; origins: Map<number, Origin> } {
  const all: Tokens[] = [];
  number(program, all);
  const origins = new Map<number, Origin>();
  let code = '';
  const first = { ...program, body: program.body.filter((it) => !isFile(it)) };
  for (const file of [first, ...program.body.filter(isFile)]) {
    if (isFile(file)) code += headingFor(file.extra.file);
    const options = { ...SMALL, sourceMaps: true, sourceFileName: 'nodes' };
    const printed = generate({ ...file, type: 'Program' } as t.Program, options);
    const { mappings } = (printed as unknown as { decodedMap: { mappings: number[][][] } })
      .decodedMap;
    for (const [column, , index, token] of mappings[0] ?? []) {
      const origin: Tokens[0] | undefined = all[index]?.[token];
      // Babel counts the space that parts two words as the start of the second.
      const offset = code.length + column + Number(printed.code[column] === ' ');
      if (origin?.hasDot) origins.set(offset - 1, origin);
      if (origin) origins.set(offset, origin);
    }
    code += printed.code;
  }
  return { code, origins };
}
