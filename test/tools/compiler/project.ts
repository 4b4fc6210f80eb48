// A user's project in a folder of its own, built with the exported plugins.
import { mkdtempSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { rollup } from 'rollup';
import { nameOfFile } from '../../../tools/compiler/locations/paths.ts';
import { charts, espruino } from '../../../tools/compiler/plugins.ts';
import { typescript } from '../../../tools/compiler/typescript.ts';

/** The first file is the entry. */
export function project(files) {
  const folder = mkdtempSync(join(process.env.STATECADE_TEST_FOLDER, 'project-'));
  for (const name in files) writeFileSync(join(folder, name), files[name]);
  const entry = join(folder, Object.keys(files)[0]);
  return {
    folder,
    entry,
    /** As if the build had been run in the folder. */
    local: (text) => text.replaceAll(`${nameOfFile(folder)}/`, ''),
    async build(output = {}, plugins = [charts(), espruino({ mangleProperties: true })]) {
      const bundle = await rollup({
        input: entry,
        plugins: [typescript(), ...plugins],
        onwarn() {},
      });
      return (await bundle.generate({ file: join(folder, 'out.js'), ...output })).output;
    },
  };
}
