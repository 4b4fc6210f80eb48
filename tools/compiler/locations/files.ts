// What a build remembers of each file, for its messages and its map.
import * as t from '@babel/types';
import type { PluginContext } from 'rollup';
import { nameOfFile } from './paths.ts';

interface Import {
  id: string;
  line: number;
  /** What it takes by name. */
  named: { name: string; line: number }[];
}

type LineOf = (node: t.Node) => number | undefined;

export interface AnnotatedFile {
  /** As the user wrote it. */
  text: string;
  /** By line, the name of the function that runs there. */
  functions: Record<number, string>;
  imports: Import[];
}

/** By name. */
export type AnnotatedFiles = ReadonlyMap<string, AnnotatedFile>;

export const annotatedFiles = (context: PluginContext): AnnotatedFiles =>
  new Map(
    [...context.getModuleIds()].flatMap((id) => {
      const file = context.getModuleInfo(id)?.meta.annotatedFile as AnnotatedFile | undefined;
      return file ? [[nameOfFile(id), file] as const] : [];
    }),
  );

export function lineAt(files: AnnotatedFiles, location: string): string | undefined {
  const colon = location.lastIndexOf(':');
  const lines = files.get(location.slice(0, colon))?.text.split('\n');
  return lines?.[Number(location.slice(colon + 1)) - 1];
}

export function nameIn(node: t.Node | null | undefined): string | undefined {
  if (t.isMemberExpression(node)) return node.computed ? undefined : nameIn(node.property);
  if (t.isPrivateName(node)) return `#${node.id.name}`;
  return t.isIdentifier(node) ? node.name : t.isStringLiteral(node) ? node.value : undefined;
}

/** The name that a node gives to what it holds, or to itself. */
function nameGivenBy(node: t.Node): string | undefined {
  if (t.isAssignmentExpression(node)) return nameIn(node.left);
  if (t.isProperty(node) || t.isMethod(node)) return nameIn(node.key);
  return t.isFunction(node) || t.isVariableDeclarator(node)
    ? nameIn((node as { id?: t.Node }).id)
    : undefined;
}

/** A callback with no name goes by that of the function around it. */
function functionAround(ancestors: t.Node[]): string | undefined {
  const index = ancestors.findLastIndex((node) => t.isFunction(node));
  if (index < 0) return undefined;
  const outer = ancestors.slice(0, index);
  return (
    nameGivenBy(ancestors[index]) ??
    nameGivenBy(ancestors[index - 1]) ??
    functionAround(outer) ??
    // As in `tick: fromCallback(() => …)`.
    outer.map(nameGivenBy).findLast((name) => name)
  );
}

const mayThrow = (node: t.Node): boolean => /(Call|New|Member)Expression|Throw/.test(node.type);

/** Inlining leaves few of the user's functions as they were, so a line has to say whose it is. */
export function functionsIn(program: t.Program, lineOf: LineOf): AnnotatedFile['functions'] {
  const names = new Map<number, Set<string>>();
  t.traverse(program, (node, ancestors) => {
    if (!mayThrow(node)) return;
    const line = lineOf('property' in node ? node.property : node);
    const name = functionAround(ancestors.map((it) => it.node));
    if (line && name) names.set(line, (names.get(line) ?? new Set<string>()).add(name));
  });
  return Object.fromEntries([...names].map(([line, all]) => [line, [...all].join(' or ')]));
}

function nameTakenBy(node: t.ModuleSpecifier): string | undefined {
  if (t.isImportDefaultSpecifier(node)) return 'default';
  if (t.isImportSpecifier(node)) return nameIn(node.imported);
  return t.isExportSpecifier(node) ? nameIn(node.local) : undefined;
}

export const importsIn = (program: t.Program, lineOf: LineOf): Import[] =>
  program.body.flatMap((node) => {
    if (!('source' in node) || !node.source) return [];
    const named = ('specifiers' in node ? node.specifiers! : []).flatMap((specifier) => {
      const name = nameTakenBy(specifier);
      return name ? { name, line: lineOf(specifier) ?? 1 } : [];
    });
    return { id: node.source.value, line: lineOf(node.source) ?? 1, named };
  });
