// From one file of modern JavaScript to the smallest code that Espruino runs in the same way.
import * as t from '@babel/types';
import type { Plugin } from 'rollup';
import type { AnnotatedFiles } from '../locations/files.ts';
import { makeMap } from '../locations/make-map.ts';
import { globalsDeclaredBy } from './declared.ts';
import { Faults } from './faults.ts';
import { runPasses, type EspruinoOptions } from './pipeline.ts';
import { pluginFor, type Built } from './plugin.ts';
import { print } from './print.ts';
import { parseModule } from './tree.ts';

/** Uses up `file`. Refusals and the map name the `loc` of its nodes, and quote from `files`. */
export function treeToEspruino(
  file: t.File,
  options: EspruinoOptions,
  files: AnnotatedFiles = new Map(),
): Built {
  const faults = new Faults(files);
  faults.gather(() => runPasses(file, options, faults));
  const { code, origins } = print(options.checkOnly ? t.program([]) : file.program);
  return { code, map: () => makeMap(code, origins, files) };
}

/** Lowers, minifies and checks `source`. Throws a Refused if Espruino could not run it. */
export const toEspruino = (source: string, options: EspruinoOptions = {}): string =>
  treeToEspruino(parseModule(source), options).code;

/** `toEspruino` as the last plugin of a Rollup build with the `es` format. */
export function espruino(options: EspruinoOptions = {}): Plugin {
  const globals = [...(options.globals ?? [])];
  return {
    ...pluginFor(
      (file, files, warn) =>
        treeToEspruino(file, { cureOversleep: true, ...options, globals, warn }, files),
      options.warn,
    ),
    moduleParsed: (module) => void globals.push(...globalsDeclaredBy(module)),
  };
}
