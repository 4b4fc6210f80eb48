// The passes that take modern JavaScript to the smallest code that Espruino runs in the same way.
import * as t from '@babel/types';
import { dumpsOf } from '../dump.ts';
import type { Printed } from '../locations/chunks.ts';
import type { AnnotatedFiles } from '../locations/files.ts';
import { makeMap } from '../locations/make-map.ts';
import { progress } from '../progress.ts';
import { nodesIn } from './babel.ts';
import { guardedGlobals } from './check/guarded.ts';
import { checking } from './check/index.ts';
import type { Absent } from './check/rule.ts';
import { globalsDeclaredIn } from './declared.ts';
import { Faults } from './faults.ts';
import { namesSeenAsText } from './keys/index.ts';
import { OVERSLEEP_CURE, hasDelays } from './oversleep.ts';
import { ownArguments } from './passes/arguments.ts';
import { indexArrayPatterns } from './passes/array-patterns.ts';
import { braceBranches } from './passes/braces.ts';
import { keepCharactersAsBytes } from './passes/characters.ts';
import { inlineConstants } from './passes/constants.ts';
import { declareBeforeUse } from './passes/declarations.ts';
import { skipEmptyCells } from './passes/empty-cells.ts';
import { assignExports } from './passes/exports.ts';
import { fitToJit, type Warn } from './passes/fit-jit.ts';
import { aliasBuiltIns, CLASSES_FIRST, rankGlobals, type Hot } from './passes/globals.ts';
import { dropJit, inlineIntoHot, plugJitLeak } from './passes/hot.ts';
import { keepLibraryApart } from './passes/keep-apart.ts';
import { lower } from './passes/lower.ts';
import { shortenVariables } from './passes/mangle.ts';
import { compress } from './passes/minify.ts';
import { peephole } from './passes/peephole.ts';
import { addPolyfills } from './passes/polyfill.ts';
import { prepare } from './passes/prepare.ts';
import { shortenProperties, stringsIn } from './passes/properties.ts';
import { escapeForLexer, startWith } from './passes/text.ts';
import { encodeWideCharacters } from './passes/wide.ts';
import { keepLongNames, print } from './print.ts';
import { asOneProgram, splitOff } from './split/index.ts';
import { poolStrings } from './split/pool.ts';
import { Tree, type Step } from './tree.ts';

export interface EspruinoOptions {
  /** Shortens property names. Only for a whole program: no other code can know the new names. */
  mangleProperties?: boolean;
  /** No other code hands the program lists, whatever globals it uses. */
  closed?: boolean;
  /** Makes an Espruino module, which sets `exports.x` for each export. */
  module?: boolean;
  /** Whether functions marked "jit" are compiled to machine code on the board. Default: true. */
  jit?: boolean;
  /** What runs all the time, with functions by how their names start. It tunes the order of the globals. */
  hot?: Hot;
  /** The ids of machines that get Storage files of their own. It needs `mangleProperties`. */
  split?: string[];
  /** Globals that the board has, beside Espruino's own and those that the code declares. */
  globals?: string[];
  absent?: Absent;
  /** Whether a character above 255 is stored as UTF-8, or refused. Default: true. */
  wideCharacters?: boolean;
  /** The board's Espruino was built with Unicode support. Default: false. */
  unicode?: boolean;
  /** Whether a program with timers starts with the cure for late ones. Default: true in the plugin. */
  cureOversleep?: boolean;
  /** Gives no code, and only refuses what it would otherwise. */
  checkOnly?: boolean;
  /** Is told of each "jit" function that is left to the interpreter. */
  warn?: Warn;
}

/** A pass that the options leave out has no step. */
type Pass = [name: string, step: Step | false | undefined];

function passesFor(options: EspruinoOptions, faults: Faults): Pass[] {
  const { mangleProperties = false, module = false, jit = true, hot, split } = options;
  const globals = [...(options.globals ?? [])];
  // Compression both joins strings and unquotes keys, so each side has some that the other lacks.
  const strings: string[] = [];
  const preamble = hot ? [CLASSES_FIRST] : [];

  const findRoles: Step = ({ node, roles }) => {
    for (const { name, extra } of nodesIn(node, t.isIdentifier))
      if (extra) roles.set(name, { ...roles.get(name), ...extra });
  };
  const findGlobals: Step = (tree) => {
    globals.push(...globalsDeclaredIn(tree.file));
    globals.push(...guardedGlobals(tree.path, globals, options.absent));
  };
  const findDelays: Step = ({ node }) => void (hasDelays(node) && preamble.push(OVERSLEEP_CURE));
  const findStrings: Step = ({ node }) => void strings.push(...stringsIn(node));
  const findKeys: Step = (tree) => {
    if (!faults.refusals.length) strings.push(...stringsIn(tree.node), ...namesSeenAsText(tree));
  };
  const check = checking(module, globals, options.absent);
  const checkFiles: Step = ({ node }) => {
    const { file, names } = asOneProgram(node);
    checking(module, [...globals, ...names])(new Tree(file, faults));
  };

  return [
    ['prepare', prepare],
    ['find roles', findRoles],
    ['find globals', findGlobals],
    ['find delays', options.cureOversleep && findDelays],
    ['inline constants', inlineConstants],
    ['index array patterns', indexArrayPatterns],
    ['lower', lower],
    ['skip empty cells', skipEmptyCells],
    ['assign exports', module && assignExports],
    ['encode wide characters', options.wideCharacters !== false && encodeWideCharacters],
    ['find strings', findStrings],
    ['add polyfills', (tree) => addPolyfills(tree, options.closed)],
    ['find keys seen as text', mangleProperties && findKeys],
    ['keep characters as bytes', options.unicode && keepCharactersAsBytes],
    ['inline into hot functions', inlineIntoHot],
    ['keep the library apart', keepLibraryApart],
    ['compress', compress],
    ['peephole', peephole],
    ['brace branches', braceBranches],
    ['find strings', findStrings],
    ['alias built-ins', aliasBuiltIns],
    ['pool strings', split && poolStrings],
    ['fit to the JIT', jit && fitToJit(options.warn ?? (() => {}))],
    ['rank globals', rankGlobals(hot)],
    ['declare before use', declareBeforeUse],
    jit ? ['plug the JIT leak', plugJitLeak(!!split)] : ['drop the JIT', dropJit],
    // Once while the names still say where a fault is, and once on what the board will get.
    ['check', check],
    ['keep long names', keepLongNames],
    ['shorten properties', shortenProperties(mangleProperties, strings, !!split)],
    ['give each function its arguments', ownArguments],
    split ? ['split', splitOff(split)] : ['shorten variables', shortenVariables],
    ['check again', split ? checkFiles : check],
    ['escape for the lexer', escapeForLexer],
    ['add the preamble', startWith(preamble)],
  ];
}

/** Uses up `file`. Refusals and the map name the `loc` of its nodes, and quote from `files`. */
export function treeToEspruino(
  file: t.File,
  options: EspruinoOptions,
  files: AnnotatedFiles = new Map(),
): Printed {
  const faults = new Faults(files);
  const [tree, dump] = [new Tree(file, faults), dumpsOf('espruino')];
  faults.gather(() => {
    for (const [name, step] of passesFor(options, faults)) {
      if (!step) continue;
      progress.publish(name);
      faults.at = undefined;
      step(tree);
      dump(name, file);
      if (name === 'check' && (options.checkOnly || faults.refusals.length)) return;
    }
  });
  const { code, origins } = print(options.checkOnly ? t.program([]) : file.program);
  return { code, map: () => makeMap(code, origins, files) };
}
