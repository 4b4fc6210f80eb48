// From one file of modern JavaScript to the smallest code that Espruino runs in the same way.
import type { Plugin } from 'rollup';
import { check } from './check/index.ts';
import { hasRefused } from './faults.ts';
import { braceBranches } from './passes/braces.ts';
import { inlineConstants } from './passes/constants.ts';
import { declareBeforeUse } from './passes/declarations.ts';
import { assignExports } from './passes/exports.ts';
import { fitToJit, type Warn } from './passes/fit-jit.ts';
import { aliasBuiltIns, CLASSES_FIRST, rankGlobals } from './passes/globals.ts';
import { dropJit, inlineIntoHot, plugJitLeak } from './passes/hot.ts';
import { lower } from './passes/lower.ts';
import { compress, mangle } from './passes/minify.ts';
import { shortenProperties, stringsIn } from './passes/properties.ts';
import { retune } from './passes/retune.ts';
import { spellForLexer } from './passes/text.ts';
import { trim } from './passes/trim.ts';
import { pluginFor } from './plugin.ts';
import { supply } from './supply/index.ts';
import { link } from './supply/link.ts';
import { runTraced, type Passed } from './traced.ts';

interface EspruinoOptions {
  /** Shortens property names. Only for a whole program: no other code can know the new names. */
  mangleProperties?: boolean;
  /** Makes an Espruino module, which sets `exports.x` for each export. */
  module?: boolean;
  /** Whether functions marked "jit" are compiled to machine code on the board. Default: true. */
  jit?: boolean;
  /** Top-level functions that run all the time. Giving it tunes the order of the globals. */
  hot?: RegExp;
  /** Is told of each "jit" function that is left to the interpreter. */
  warn?: Warn;
}

function runPasses(source: string, options: EspruinoOptions): Passed {
  const { mangleProperties = false, module = false, jit = true, hot, warn = () => {} } = options;
  const lowered = link(
    supply(lower(inlineConstants(module ? assignExports(source) : source))),
    lower,
  );
  const compressed = braceBranches(retune(trim(compress(inlineIntoHot(lowered)))));
  const aliased = aliasBuiltIns(compressed);
  const ranked = rankGlobals(jit ? fitToJit(aliased, warn) : aliased, hot);
  const named = (jit ? plugJitLeak : dropJit)(declareBeforeUse(ranked));
  // Once while the names still say where a fault is, and once on what the board will get.
  check(named, module);
  // Compression both joins strings and unquotes keys, so each side has some that the other lacks.
  const strings = [...stringsIn(lowered), ...stringsIn(compressed)];
  const code = spellForLexer(mangle(shortenProperties(named, mangleProperties, strings)));
  if (!hasRefused()) check(code, module);
  return { named, code: hot ? CLASSES_FIRST + code : code };
}

/** Lowers, minifies and checks `source`. Throws a Refused if Espruino could not run it. */
export const toEspruino = (source: string, options: EspruinoOptions = {}): string =>
  runTraced(source, (code, warn) => runPasses(code, { ...options, warn }), options).code;

/** `toEspruino` as the last plugin of a Rollup build with the `es` format. */
export const espruino = (options: EspruinoOptions = {}): Plugin =>
  pluginFor((code, warn) => runPasses(code, { ...options, warn }), options.warn);
