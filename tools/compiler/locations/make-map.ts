// Makes the source map of built code, with a segment for each token that an error can point to.
import * as t from '@babel/types';
import { childrenOf } from '../children.ts';
import { splitLocation } from './comments.ts';
import type { AnnotatedFiles } from './files.ts';
import { encodePoints, type CodeMap, type Point } from './source-map.ts';

/** The token that speaks for an offset, and its name if it has one. */
export interface Anchor {
  start: number;
  shortName?: string;
  /** The start of the statement or the function around it. */
  within?: number;
}

function anchorOf(node: t.Node): Anchor {
  if (t.isIdentifier(node)) return { start: node.start!, shortName: node.name };
  if (!t.isMemberExpression(node)) return { start: node.start! };
  const { property, computed } = node;
  if (computed || !t.isIdentifier(property)) return { start: anchorOf(node.object).start };
  return { start: property.start!, shortName: `.${property.name}` };
}

/**
 * Espruino reports the last token that it read: the dot of a member, or a bracket of a call. Those
 * go with the property and the callee, not with an argument that was inlined from elsewhere.
 */
export function anchorsIn(root: t.Node, code: string): Map<number, Anchor> {
  const anchors = new Map<number, Anchor>();
  function visit(node: t.Node, within?: number): void {
    const add = (offset: number, { start, shortName }: Anchor): void => {
      if (!anchors.get(offset)?.shortName) anchors.set(offset, { start, shortName, within });
    };
    if (t.isStatement(node) || t.isIdentifier(node) || t.isThisExpression(node)) {
      add(node.start!, anchorOf(node));
    } else if (t.isMemberExpression(node)) {
      const anchor = anchorOf(node);
      if (!node.computed) add(anchor.start - 1, anchor);
      add(node.computed ? node.end! - 1 : anchor.start, anchor);
    } else if (t.isCallExpression(node) || t.isNewExpression(node)) {
      if (code[node.end! - 1] === ')') add(node.end! - 1, anchorOf(node.callee));
    } else if ((t.isProperty(node) || t.isMethod(node)) && t.isIdentifier(node.key)) {
      add(node.key.start!, { start: node.key.start!, shortName: `.${node.key.name}` });
    }
    const around = t.isStatement(node) || t.isFunction(node) ? node.start! : within;
    for (const child of childrenOf(node)) visit(child, around);
  }
  visit(root);
  return anchors;
}

function indexIn(indexes: Map<string, number>, key: string): number {
  if (!indexes.has(key)) indexes.set(key, indexes.size);
  return indexes.get(key)!;
}

/** Where a token came from, and its name there. */
export interface Origin {
  location?: string;
  name?: string;
}

/** `anchors` are by offset in `code`. `originOf` takes the offsets that they hold. */
export function makeMap(
  code: string,
  anchors: Iterable<[number, Anchor]>,
  files: AnnotatedFiles,
  originOf: (offset: number) => Origin | undefined,
): CodeMap {
  const [sources, pairs] = [new Map<string, number>(), new Map<string, number>()];
  const points = [...anchors].map(([offset, { start, shortName, within }]): Point => {
    const origin = originOf(start);
    const name = origin?.name;
    // Library code that was written out in the user's belongs to the line that called it.
    const { location } = origin ?? (within === undefined ? undefined : originOf(within)) ?? {};
    // Also for code from no file, such as the runtime: a message may name its properties.
    const pair = shortName && name ? indexIn(pairs, `${name} ${shortName}`) : undefined;
    if (!location) return [offset];
    const { file, line } = splitLocation(location);
    const source = indexIn(sources, file);
    return pair === undefined ? [offset, source, line - 1, 0] : [offset, source, line - 1, 0, pair];
  });
  const used = [...sources.keys()].map((name) => files.get(name));
  const names = [...pairs.keys()].map((pair) => pair.split(' '));
  return {
    version: 3,
    sources: [...sources.keys()],
    sourcesContent: used.map((file) => file?.text ?? null),
    names: names.map(([name]) => name),
    mappings: encodePoints(points, code),
    x_statecade: {
      shortNames: names.map(([, shortName]) => shortName),
      functions: used.map((file) => file?.functions ?? {}),
    },
  };
}
