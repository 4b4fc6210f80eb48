import type { Plugin } from 'rollup';
import { compileCharts, type CompileOptions } from './index.ts';
import { markPlaces } from './places/mark.ts';
import { isXstate } from './read/statements.ts';

/** Replaces XState, and every machine in an ES bundle, with compiled charts and their runtime. */
export function charts(options: CompileOptions = {}): Plugin {
  return {
    ...markPlaces(),
    name: 'statecade-charts',
    resolveId: (id) => (isXstate(id) ? { id, external: true, moduleSideEffects: false } : null),
    renderChunk: (code, chunk) =>
      chunk.imports.some(isXstate) ? { code: compileCharts(code, options), map: null } : null,
  };
}
