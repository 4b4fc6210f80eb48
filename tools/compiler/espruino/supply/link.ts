// The one way in which code from library/ gets into a program: a pass names what it wants with
// `fromLibrary`, and `link` puts those parts, and no others, in front of the program.
import { fileURLToPath } from 'node:url';
import * as t from '@babel/types';
import { buildSync } from 'esbuild';
import { rewrite, type Step } from '../tree.ts';
import type * as Library from '../library/index.ts';

export type Part = keyof typeof Library;

const FOLDER = fileURLToPath(new URL('../library', import.meta.url));
const PREFIX = 'library$$';

export const fromLibrary = (part: Part): t.Identifier => t.identifier(PREFIX + part);

export const callLibrary = (part: Part, args: t.CallExpression['arguments']): t.CallExpression =>
  t.callExpression(fromLibrary(part), args);

interface Bundle {
  code: string;
  /** The built-ins that it uses. */
  globals: string[];
}
const bundles = new Map<string, Bundle>();

function bundle(parts: string, lower: (code: string) => string): Bundle {
  const { outputFiles } = buildSync({
    stdin: { contents: `export { ${parts} } from './index.ts';`, resolveDir: FOLDER },
    bundle: true,
    format: 'esm',
    write: false,
    tsconfigRaw: { compilerOptions: { useDefineForClassFields: false } },
  });
  let globals: string[] = [];
  const code = rewrite(lower(outputFiles[0].text), ({ path: program }) => {
    const { scope } = program;
    const list = program.get('body').find((it) => it.isExportNamedDeclaration())!;
    const names = new Map(
      (list.node.specifiers as t.ExportSpecifier[]).map((it) => [
        it.local.name,
        (it.exported as t.Identifier).name,
      ]),
    );
    list.remove();
    for (const name of Object.keys(scope.bindings)) {
      scope.rename(name, PREFIX + (names.get(name) ?? `_${name}`));
    }
    globals = Object.keys(scope.globals);
    t.traverseFast(program.node, t.removeComments as (node: t.Node) => void);
  });
  return { code, globals };
}

const partsIn = (code: string): string[] => code.match(/(?<=\blibrary\$\$)\w+/g) ?? [];

/** Lowering the library can call for more of it. */
function bundleWith(wanted: string[], lower: (code: string) => string): Bundle {
  const parts = [...new Set(wanted)].sort().join();
  if (!bundles.has(parts)) bundles.set(parts, bundle(parts, lower));
  const library = bundles.get(parts)!;
  const more = partsIn(library.globals.join()).filter((part) => !wanted.includes(part));
  return more.length ? bundleWith([...wanted, ...more], lower) : library;
}

/** `declared` holds the program's top-level names. */
export function link(code: string, declared: string[], lower: (code: string) => string): string {
  const wanted = partsIn(code);
  if (!wanted.length) return code;
  const library = bundleWith(wanted, lower);
  const hidden = library.globals.filter((name) => declared.includes(name));
  const reveal: Step = ({ path }) => hidden.forEach((name) => path.scope.rename(name));
  return `${library.code}\n${hidden.length ? rewrite(code, reveal) : code}`;
}
