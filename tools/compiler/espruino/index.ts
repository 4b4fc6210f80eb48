// From one file of modern JavaScript to the smallest code that Espruino runs in the same way.
import type { Plugin } from 'rollup';
import { reportProgress } from '../progress.ts';
import { checking, looksFit } from './check/index.ts';
import { globalsDeclaredBy, globalsDeclaredIn } from './declared.ts';
import { hasRefused } from './faults.ts';
import { namesSeenAsText } from './keys/index.ts';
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
import { encodeWideCharacters } from './passes/wide.ts';
import { pluginFor } from './plugin.ts';
import { breakIntoLines, splitOff } from './split/index.ts';
import { poolStrings } from './split/pool.ts';
import { supply } from './supply/index.ts';
import { runTraced, type Passed } from './traced.ts';
import { inspect, rewrite, type Step } from './tree.ts';

interface EspruinoOptions {
  /** Shortens property names. Only for a whole program: no other code can know the new names. */
  mangleProperties?: boolean;
  /** Makes an Espruino module, which sets `exports.x` for each export. */
  module?: boolean;
  /** Whether functions marked "jit" are compiled to machine code on the board. Default: true. */
  jit?: boolean;
  /** Top-level functions that run all the time. Giving it tunes the order of the globals. */
  hot?: RegExp;
  /** The ids of machines that get Storage files of their own. It needs `mangleProperties`. */
  split?: string[];
  /** Globals that the board has, beside Espruino's own and those that the code declares. */
  globals?: string[];
  /** Whether a character above 255 is stored as UTF-8, or refused. Default: true. */
  wideCharacters?: boolean;
  /** Gives no code, and only refuses what it would otherwise. */
  checkOnly?: boolean;
  /** Is told of each "jit" function that is left to the interpreter. */
  warn?: Warn;
}

const NOTHING: Passed = { code: '', named: '' };

function runPasses(source: string, options: EspruinoOptions): Passed {
  const { mangleProperties = false, module = false, jit = true, hot, warn = () => {} } = options;
  const { split } = options;
  const globals = [...(options.globals ?? []), ...globalsDeclaredIn(source)];
  // Compression both joins strings and unquotes keys, so each side has some that the other lacks.
  const strings: string[] = [];
  const noteStrings: Step = ({ node }) => void strings.push(...stringsIn(node));
  const noteKeys: Step = (tree) => {
    if (!mangleProperties || hasRefused()) return;
    strings.push(...stringsIn(tree.node), ...namesSeenAsText(tree));
  };
  reportProgress('lowering');
  const inBytes = options.wideCharacters === false ? source : encodeWideCharacters(source);
  const lowered = lower(inBytes, inlineConstants);
  const linked = supply(lowered, ...(module ? [assignExports] : []), noteStrings);
  if (options.checkOnly && !hasRefused() && looksFit(linked, module, globals)) return NOTHING;
  reportProgress('minifying');
  const hasJit = /["'](jit|inline)["']/.test(linked);
  const inlined = hasJit || mangleProperties ? rewrite(linked, noteKeys, inlineIntoHot) : linked;
  // Each line starts with a step that needs true scopes or true positions.
  const tuned = rewrite(
    compress(inlined),
    trim,
    retune,
    braceBranches,
    noteStrings,
    aliasBuiltIns,
    ...(split ? [poolStrings] : []),
  );
  reportProgress('tuning for Espruino');
  const fitted = jit && hasJit ? rewrite(tuned, fitToJit(warn)) : tuned;
  const ranked = rewrite(fitted, rankGlobals(hot));
  const named = rewrite(ranked, declareBeforeUse);
  const shortened = rewrite(
    named,
    jit ? plugJitLeak(!!split) : dropJit,
    // Once while the names still say where a fault is, and once on what the board will get.
    checking(module, globals),
    shortenProperties(mangleProperties, strings, !!split),
  );
  if (options.checkOnly) return NOTHING;
  reportProgress('shortening names');
  const mangled = mangle(split ? rewrite(shortened, splitOff(split)) : shortened, !!split);
  // The files of a split program share names, so they cannot be checked as one text.
  const file = hasRefused() || split ? undefined : inspect(mangled, checking(module, globals));
  const spelt = spellForLexer(mangled, file);
  const code = split ? breakIntoLines(spelt) : spelt;
  return { named, code: hot ? CLASSES_FIRST + code : code };
}

/** Lowers, minifies and checks `source`. Throws a Refused if Espruino could not run it. */
export const toEspruino = (source: string, options: EspruinoOptions = {}): string =>
  runTraced(source, (code, warn) => runPasses(code, { ...options, warn }), options).code;

/** `toEspruino` as the last plugin of a Rollup build with the `es` format. */
export function espruino(options: EspruinoOptions = {}): Plugin {
  const globals = [...(options.globals ?? [])];
  return {
    ...pluginFor((code, warn) => runPasses(code, { ...options, globals, warn }), options.warn),
    moduleParsed: (module) => void globals.push(...globalsDeclaredBy(module)),
  };
}
