import { buildSync } from 'esbuild';
import { fileURLToPath } from 'node:url';

const ENTRY = fileURLToPath(new URL('../runtime/index.ts', import.meta.url));
const cache = new Map<string, string>();

/** The runtime as one script, without the parts that `program` has no use for. */
export function runtimeFor(program: string, withSnapshots: boolean): string {
  const define = {
    $SNAPSHOTS: `${withSnapshots}`,
    $MICROSTEPS: `${/\$(raise|recheck)\(/.test(program)}`,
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
    cache.set(key, outputFiles[0].text.replace(/^export \{[^}]*\};?$|^\/\/.*$/gm, ''));
  }
  return cache.get(key)!;
}
