// Looks over each file of a Rollup build: refuses what cannot be bundled, and keeps what messages and maps need.
import { existsSync, statSync } from 'node:fs';
import { dirname, extname, isAbsolute, resolve } from 'node:path';
import { parse } from '@babel/parser';
import * as t from '@babel/types';
import {
  LEAST_UPPER_BOUND,
  originalPositionFor,
  TraceMap,
  traceSegment,
  type SourceMapInput,
} from '@jridgewell/trace-mapping';
import MagicString, { type DecodedSourceMap } from 'magic-string';
import type { Plugin, PluginContext, RollupError, SourceMap, TransformResult } from 'rollup';
import { askForMaps } from './chunks.ts';
import { keepConversions } from './conversions.ts';
import { functionsIn, importsIn, type AnnotatedFile } from './files.ts';
import { addMissingExports } from './missing-exports.ts';
import { nameOfFile } from './paths.ts';
import type { Position } from './lines.ts';
import { refuseUnreadable, syntaxError, unreadable } from './unreadable.ts';

type LineAt = (position: Position) => number | undefined;

/** Gives the line of the user's own text that a position in the transformed code came from. */
export function linesOf(map: SourceMap): LineAt {
  // An earlier plugin changed the code and gave no map.
  if (!/\w/.test(map.mappings)) return ({ line }) => line;
  const traced = new TraceMap(map as SourceMapInput);
  // Code that a plugin made up belongs to what stands before it on its line, or else after it.
  return ({ line, column }) =>
    originalPositionFor(traced, { line, column }).line ??
    originalPositionFor(traced, { line, column, bias: LEAST_UPPER_BOUND }).line ??
    undefined;
}

/**
 * The map of `text`, leading only to positions that the earlier map has. Rollup loses some of those
 * that lie between two, and esbuild maps a statement at the space before it.
 */
function mapOnto(earlier: SourceMap, text: MagicString): DecodedSourceMap {
  const traced = new TraceMap(earlier as SourceMapInput);
  const map = text.generateDecodedMap({ hires: 'boundary' });
  for (const segment of map.mappings.flat())
    segment[3] = traceSegment(traced, segment[2]!, segment[3]!)?.[0] ?? segment[3]!;
  return map;
}

function commonJsExportIn(program: t.Program): t.Node | undefined {
  if (program.body.some((it) => t.isImportOrExportDeclaration(it))) return undefined;
  let found: t.Node | undefined;
  t.traverseFast(program, (node) => {
    const target = t.isAssignmentExpression(node) ? node.left : undefined;
    if (!t.isMemberExpression(target)) return;
    const isExport =
      t.matchesPattern(target, 'module.exports', true) ||
      t.isIdentifier(target.object, { name: 'exports' });
    if (isExport) found ??= node;
  });
  return found;
}

const isFile = (path: string): boolean => existsSync(path) && statSync(path).isFile();

async function annotate(
  context: PluginContext,
  code: string,
  id: string,
  map: SourceMap,
): Promise<TransformResult> {
  const [original, lineAt] = [map.sourcesContent?.[0] ?? code, linesOf(map)];
  const name = nameOfFile(id);
  const lineOf = (node: t.Node): number | undefined => lineAt(node.loc!.start);
  let program: t.Program;
  try {
    ({ program } = parse(code, { sourceType: 'module', attachComment: false }));
  } catch (error) {
    if (!/\.[cm]?[jt]sx?$/.test(id) && extname(id)) {
      const fix = 'Make it a .js or .ts file that exports its data.';
      return unreadable([{ location: `${name}:1`, problem: 'This file is not JavaScript.', fix }]);
    }
    const { loc, message } = error as Error & { loc: Position };
    const line = lineAt(loc) ?? loc.line;
    const cause = message.replace(/ \(\d+:\d+\)$/, '');
    return unreadable([syntaxError(`${name}:${line}`, cause, original.split('\n')[line - 1])]);
  }
  if (id.startsWith('\0')) return { meta: { isAnnotated: true } };

  const exported = !context.getModuleInfo(id)?.isEntry && commonJsExportIn(program);
  if (exported) {
    const fix = 'Use a package or a file that is an ES module, with `export`.';
    const problem = 'This file is CommonJS, which the build cannot bundle.';
    return unreadable([{ location: `${name}:${lineOf(exported) ?? 1}`, problem, fix }]);
  }

  const imports = importsIn(program, lineOf);
  // Resolving is slow, and Rollup will do it again.
  const paths = imports.filter(
    (it) => (it.id.startsWith('.') || isAbsolute(it.id)) && !isFile(resolve(dirname(id), it.id)),
  );
  const resolved = await Promise.all(
    paths.map((it) => context.resolve(it.id, id, { skipSelf: false })),
  );
  const missing = paths.filter((_, index) => !resolved[index]);
  if (missing.length) {
    return unreadable(
      missing.map((it) => ({
        location: `${name}:${it.line}`,
        problem: `There is no file "${it.id}" to import.`,
        fix: 'Check the path, which starts from the folder of this file, and its extension.',
      })),
    );
  }

  const functions = functionsIn(program, lineOf);
  const annotatedFile: AnnotatedFile = { text: original, functions, imports };
  const text = new MagicString(code);
  keepConversions(text, program);
  const meta = { isAnnotated: true, annotatedFile };
  return { code: text.toString(), map: mapOnto(map, text) as never, meta };
}

/** Once Rollup has been asked for a file's map, its own errors give lines of the transformed code. */
function correctLine(error: RollupError, map?: SourceMap): void {
  const { loc } = error;
  const line = map && loc && !error.plugin && linesOf(map)(loc);
  if (!line || line === loc.line) return;
  error.message = error.message.replace(`(${loc.line}:`, `(${line}:`);
  Object.assign(error, { loc: { ...loc, line }, frame: undefined });
}

/** The hooks that both plugins have. */
export function annotateFiles(): Omit<Plugin, 'api'> {
  const maps = new Map<string, SourceMap>();
  return {
    name: 'statecade-files',
    outputOptions: askForMaps,
    transform: {
      // After any plugin that strips types.
      order: 'post',
      handler(code, id) {
        const { isAnnotated, refusals } = this.getModuleInfo(id)?.meta ?? {};
        if (isAnnotated || refusals) return null;
        const map = this.getCombinedSourcemap();
        maps.set(id, map);
        return annotate(this, code, id, map);
      },
    },
    async buildEnd(failure?: RollupError) {
      if (failure?.code === 'MISSING_EXPORT') await addMissingExports(this, failure);
      if (failure) correctLine(failure, maps.get(failure.id!));
      refuseUnreadable.call(this, failure as Error | undefined);
    },
  };
}
