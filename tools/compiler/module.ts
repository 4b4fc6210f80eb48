// Any machine as an Espruino module of its own, for `statecade compile`.
import { resolve } from 'node:path';
import { nodeResolve } from '@rollup/plugin-node-resolve';
import type { Plugin } from 'rollup';
import { bundle, type Bundled } from './bundle.ts';
import type { CompileOptions } from './index.ts';
import { charts } from './plugin.ts';
import { espruino } from './espruino/index.ts';
import { typescript } from './typescript.ts';

const ENTRY = '\0statecade:module';

/** Keeps the firmware's own timer running, by setting a pad that has nothing on it: the optional crystal's. */
export const OVERSLEEP_CURE =
  'if (process.version == "2v29") require("timer").add({ type: "SET", pin: C15, value: 0, time: 100, interval: 100 })';

const entryFor = (path: string, exportName: string): Plugin => ({
  name: 'module-entry',
  resolveId: (id) => (id === ENTRY ? id : null),
  load: (id) =>
    id === ENTRY
      ? `import { createActor as create } from 'xstate';
         import { ${exportName} as machine } from ${JSON.stringify(path)};
         export const createActor = (options) => create(machine, options);`
      : null,
});

interface ModuleOptions extends Pick<CompileOptions, 'lean'> {
  withMap?: boolean;
  /** The export that is the machine. */
  exportName?: string;
}

export function bundleModule(
  file: string,
  { withMap = true, lean, exportName = 'default' }: ModuleOptions = {},
): Promise<Bundled> {
  const plugins = [
    entryFor(resolve(file), exportName),
    charts({ snapshots: true, lean }),
    typescript(),
    nodeResolve({ extensions: ['.ts', '.mts', '.mjs', '.js'] }),
    espruino({ module: true, warn: console.warn }),
  ];
  // Of what Rollup warns about, the plugins refuse all that matters.
  return bundle({ input: ENTRY, plugins, onwarn() {} }, withMap);
}

export const compileModule = async (file: string): Promise<string> =>
  (await bundleModule(file, { withMap: false })).code;
