// From one file of modern JavaScript to the smallest code that Espruino runs in the same way.
import * as t from '@babel/types';
import MagicString from 'magic-string';
import type { Plugin } from 'rollup';
import { anchorsIn } from '../locations/make-map.ts';
import { currentMapChain } from '../locations/map-chain.ts';
import { reportProgress } from '../progress.ts';
import { readAnswers } from '../types/operations.ts';
import { guardedGlobals } from './check/guarded.ts';
import { checking } from './check/index.ts';
import { globalsDeclaredBy, globalsDeclaredIn } from './declared.ts';
import { hasRefused } from './faults.ts';
import { namesSeenAsText } from './keys/index.ts';
import { OVERSLEEP_CURE, hasDelays } from './oversleep.ts';
import { braceBranches } from './passes/braces.ts';
import { inlineConstants } from './passes/constants.ts';
import { declareBeforeUse } from './passes/declarations.ts';
import { assignExports } from './passes/exports.ts';
import { fitToJit, type Warn } from './passes/fit-jit.ts';
import { aliasBuiltIns, CLASSES_FIRST, rankGlobals } from './passes/globals.ts';
import { dropJit, inlineIntoHot, plugJitLeak } from './passes/hot.ts';
import { keepLibraryApart } from './passes/keep-apart.ts';
import { lower } from './passes/lower.ts';
import { mangle } from './passes/mangle.ts';
import { compress, dropSemicolons, printSmall } from './passes/minify.ts';
import { shortenProperties, stringsIn } from './passes/properties.ts';
import { peephole } from './passes/peephole.ts';
import { escapeForLexer } from './passes/text.ts';
import { encodeWideCharacters } from './passes/wide.ts';
import { pluginFor } from './plugin.ts';
import { breakIntoLines, nestModules, splitOff } from './split/index.ts';
import { poolStrings } from './split/pool.ts';
import { addPolyfills } from './passes/polyfill.ts';
import { runTraced, type Passed, type Passes, type Shortened } from './traced.ts';
import { inspect, invalidateScopes, namesIn, print } from './tree.ts';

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
  /** Whether a program with timers starts with the cure for late ones. Default: true in the plugin. */
  cureOversleep?: boolean;
  /** Gives no code, and only refuses what it would otherwise. */
  checkOnly?: boolean;
  /** Is told of each "jit" function that is left to the interpreter. */
  warn?: Warn;
}

const NOTHING: Passed = { code: '' };

function identifiersIn(root: t.Node): t.Identifier[] {
  const found: t.Identifier[] = [];
  t.traverseFast(root, (node) => void (t.isIdentifier(node) && found.push(node)));
  return found;
}

function runPasses(source: string, options: EspruinoOptions): Passed {
  const { mangleProperties = false, module = false, jit = true, hot, warn = () => {} } = options;
  const { split, checkOnly } = options;
  const globals = [...(options.globals ?? []), ...globalsDeclaredIn(source)];
  const hasJit = /["'](jit|inline)["']/.test(source);
  // Compression both joins strings and unquotes keys, so each side has some that the other lacks.
  const strings: string[] = [];

  reportProgress('lowering');
  let needsCure = false;
  const lowered = inspect(source, (tree) => {
    readAnswers(tree.file);
    needsCure = !!options.cureOversleep && hasDelays(tree.node);
    if (source.includes('typeof')) globals.push(...guardedGlobals(tree.path, globals));
    inlineConstants(tree);
    lower(tree);
    if (module) assignExports(tree);
    if (options.wideCharacters !== false) encodeWideCharacters(tree);
    strings.push(...stringsIn(tree.node));
    addPolyfills(tree);
    if (mangleProperties && !hasRefused())
      strings.push(...stringsIn(tree.node), ...namesSeenAsText(tree));
    if (hasJit) inlineIntoHot(tree);
    keepLibraryApart(tree);
  });

  reportProgress('minifying');
  const compressed = compress(print(source, lowered));

  reportProgress('tuning for Espruino');
  const longNames = new Map<t.Node, string>();
  let isDone = false;
  const tuned = inspect(
    compressed,
    peephole,
    braceBranches,
    (tree) => void strings.push(...stringsIn(tree.node)),
    aliasBuiltIns,
    ...(split ? [poolStrings] : []),
    ...(jit && hasJit ? [invalidateScopes, fitToJit(warn)] : []),
    invalidateScopes,
    rankGlobals(hot),
    invalidateScopes,
    declareBeforeUse,
    invalidateScopes,
    jit ? plugJitLeak(!!split) : dropJit,
    // Once while the names still say where a fault is, and once on what the board will get.
    checking(module, globals),
    (tree) => {
      if ((isDone = !!checkOnly || hasRefused())) return;
      reportProgress('shortening names');
      for (const node of identifiersIn(tree.node)) longNames.set(node, node.name);
      shortenProperties(mangleProperties, strings, !!split)(tree);
      if (split) splitOff(split)(tree);
      else mangle(namesIn(tree.path));
    },
  );
  if (isDone) return NOTHING;

  const text = new MagicString(printSmall(compressed, tuned));
  const shortened: Shortened = { text, longNames: new Map() };
  inspect(text.original, (tree) => {
    if (currentMapChain()) {
      shortened.anchors = anchorsIn(tree.node, text.original);
      const printed = identifiersIn(tuned);
      for (const [index, { start, name }] of identifiersIn(tree.node).entries())
        shortened.longNames.set(start!, longNames.get(printed[index]) ?? name);
    }
    dropSemicolons(text, tree.node);
    escapeForLexer(text, tree.node);
    if (split) breakIntoLines(text, tree.node);
    checking(module, split ? [...globals, ...nestModules(tree.node)] : globals)(tree);
  });
  if (needsCure) text.prepend(OVERSLEEP_CURE);
  if (hot) text.prepend(CLASSES_FIRST);
  return { shortened, code: text.toString() };
}

/** Lowers, minifies and checks `source`. Throws a Refused if Espruino could not run it. */
export const toEspruino = (source: string, options: EspruinoOptions = {}): string =>
  runTraced(source, (code, warn) => runPasses(code, { ...options, warn }), options).code;

/** `toEspruino` as the last plugin of a Rollup build with the `es` format. */
export function espruino(options: EspruinoOptions = {}): Plugin {
  const globals = [...(options.globals ?? [])];
  const passes: Passes = (code, warn) =>
    runPasses(code, { cureOversleep: true, ...options, globals, warn });
  return {
    ...pluginFor(passes, options.warn),
    moduleParsed: (module) => void globals.push(...globalsDeclaredBy(module)),
  };
}
