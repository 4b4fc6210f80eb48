// Any machine as an Espruino module of its own, for `statecade compile`.
import { resolve } from 'node:path';
import { nodeResolve } from '@rollup/plugin-node-resolve';
import { rollup, type Plugin, type RollupError } from 'rollup';
import { UserError } from '../errors/user-error.ts';
import { charts } from './plugin.ts';
import { espruino } from './espruino/index.ts';
import { typescript } from './typescript.ts';

const ENTRY = '\0statecade:module';

/** Keeps the firmware's own timer running, by setting a pad that has nothing on it: the optional crystal's. */
export const OVERSLEEP_CURE =
  'if (process.version == "2v29") require("timer").add({ type: "SET", pin: C15, value: 0, time: 100, interval: 100 })';

const entryFor = (path: string): Plugin => ({
  name: 'module-entry',
  resolveId: (id) => (id === ENTRY ? id : null),
  load: (id) =>
    id === ENTRY
      ? `import { createActor as create } from 'xstate';
         import machine from ${JSON.stringify(path)};
         export const createActor = (options) => create(machine, options);`
      : null,
});

function explain(error: RollupError, file: string): unknown {
  if (error.code === 'MISSING_EXPORT' && error.id === ENTRY) {
    return new UserError(`${file} has no default export. End it with "export default machine".`);
  }
  // Rollup's and esbuild's own messages name the file, the line and the cause.
  return error instanceof UserError || !error.code ? error : new UserError(error.message);
}

export async function compileModule(file: string): Promise<string> {
  try {
    const bundle = await rollup({
      input: ENTRY,
      plugins: [
        entryFor(resolve(file)),
        charts({ snapshots: true }),
        typescript(),
        nodeResolve({ extensions: ['.ts', '.mts', '.mjs', '.js'] }),
        espruino({ module: true, warn: console.warn }),
      ],
      onwarn({ code, message }) {
        if (code === 'UNRESOLVED_IMPORT')
          throw new UserError(message.replace(/ – treating.*/, '.'));
      },
    });
    return (await bundle.generate({ format: 'es' })).output[0].code;
  } catch (error) {
    throw explain(error as RollupError, file);
  }
}
