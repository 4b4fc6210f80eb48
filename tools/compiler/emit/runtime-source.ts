import { buildSync } from 'esbuild';
import { fileURLToPath } from 'node:url';
import { endOf, parseProgram, startOf } from '../read/syntax.ts';

const ENTRY = fileURLToPath(new URL('../runtime/index.ts', import.meta.url));
const cache = new Map<string, Map<string, string>>();

const namesIn = (code: string): string[] => code.match(/(?<![.\w$])\$\w+/g) ?? [];

/** Each top-level declaration, by its name. */
function declarationsIn(code: string): Map<string, string> {
  const declarations = new Map<string, string>();
  for (const [name, { path }] of Object.entries(parseProgram(code).scope.bindings)) {
    const text = code.slice(startOf(path), endOf(path));
    declarations.set(name, path.isVariableDeclarator() ? `var ${text};` : text);
  }
  return declarations;
}

/** The runtime as one script, without the parts that `program` has no use for. */
export function runtimeFor(program: string, withSnapshots: boolean): string {
  const define = {
    $SNAPSHOTS: `${withSnapshots}`,
    $MICROSTEPS: `${/\$(raise|recheck|tryEventless)\(/.test(program)}`,
    $EVENTLESS: `${program.includes('$tryEventless(')}`,
    $HISTORY: `${/\$kind: [45]/.test(program)}`,
    $CHILDREN: `${program.includes('$spawn(')}`,
    $CALLBACKS: `${program.includes('$callback(')}`,
    $TIMERS: `${program.includes('$later')}`,
    $EVENT_NAMES: `${program.includes('$escalate(')}`,
  };
  const key = JSON.stringify(define);
  if (!cache.has(key)) {
    const { outputFiles } = buildSync({
      entryPoints: [ENTRY],
      bundle: true,
      format: 'esm',
      minifySyntax: true,
      write: false,
      tsconfigRaw: {},
      define,
    });
    cache.set(key, declarationsIn(outputFiles[0].text));
  }
  const declarations = cache.get(key)!;
  const needed = new Set(namesIn(program));
  for (const name of needed)
    namesIn(declarations.get(name) ?? '').forEach((next) => needed.add(next));
  return [...declarations].map(([name, code]) => (needed.has(name) ? `${code}\n` : '')).join('');
}
