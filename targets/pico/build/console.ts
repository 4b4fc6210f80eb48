// From the console's source to the files in the Pico's Storage. docs/internals/compiler.md has the steps.
import { fileURLToPath } from 'node:url';
import { nodeResolve } from '@rollup/plugin-node-resolve';
import type { Plugin, RollupOptions } from 'rollup';
import type { HotCode } from '../../../machines/game-host.ts';
import { HOSTS } from '../../node/hosts.ts';
import { cartridgeOf, type Setup } from '../../node/setup.ts';
import { bundle } from '../../../tools/compiler/bundle.ts';
import type { BuildLog } from '../../../tools/compiler/cache/index.ts';
import { Marks } from '../../../tools/compiler/emit/marks.ts';
import type { CodeMap } from '../../../tools/compiler/locations/source-map.ts';
import { pathAliases } from '../../../tools/compiler/path-aliases.ts';
import { charts } from '../../../tools/compiler/plugin.ts';
import { checkPins } from '../wiring/check.ts';
import { espruino } from '../../../tools/compiler/espruino/index.ts';
import { foldTemplates } from './plugins/fold-templates.ts';
import { logLocations } from './plugins/log-locations.ts';
import { seededRandom } from './plugins/seeded-random.ts';
import { setupModule } from './plugins/setup-module.ts';
import { typescript } from '../../../tools/compiler/typescript.ts';
import {
  adviceFor,
  checkFit,
  roomFor,
  SAVE_FILE_BYTES,
  type Build,
  type StorageFile,
} from './storage.ts';
import { tokeniseFiles } from './files.ts';

export interface PicoBuild extends Build {
  /** The boot file, the modules, and last the file without which the program does not start. */
  files: StorageFile[];
  /** The minified text before tokenising, a line for each file. */
  code: string;
  /** The bundle, before it is compiled. */
  readable: string;
  /** What `files` take in Storage, with headers and alignment. */
  storageBytes: number;
  map: CodeMap;
}

/** The runtime's mailbox and timers, and what the games say that they run at every step. */
export function hotCode({ games }: Setup): HotCode {
  const all = games.flatMap((id) => HOSTS[id]?.hot ?? []);
  return {
    machineIds: all.flatMap((it) => it.machineIds),
    functions: ['$send', '$later', ...all.flatMap((it) => it.functions)],
  };
}

const ENTRY = fileURLToPath(new URL('../device/main.ts', import.meta.url));

/** The menu stays in RAM, and so does `fault`, which must need nothing more. */
const LOADED_SCREENS = [
  'nameEntry',
  'greeting',
  'settings',
  'highScores',
  'howToPlay',
  'about',
  'gameOver',
  'selfTest',
];

const loadedOnDemand = (setup: Setup): string[] => [
  ...LOADED_SCREENS,
  ...cartridgeOf(setup).games.map(({ machine }) => machine.id),
];

const forPico = (setup: Setup, split?: string[]): Plugin =>
  espruino({
    mangleProperties: true,
    closed: true,
    wideCharacters: false,
    // The timer that samples the stick is cure enough.
    cureOversleep: false,
    jit: setup.jit,
    hot: hotCode(setup),
    split,
  });

/** Rollup's input options for the console. `last` ends with the plugin that fits it to a board. */
export function consoleOptions(
  setup: Setup,
  last = [forPico(setup)],
  marks?: Marks,
  log?: BuildLog,
): RollupOptions {
  return {
    input: ENTRY,
    plugins: [
      setupModule(setup),
      typescript(),
      foldTemplates(),
      seededRandom(),
      logLocations(),
      charts({ marks }),
      pathAliases(),
      nodeResolve({ extensions: ['.ts', '.mts', '.mjs', '.js'] }),
      ...last,
    ],
    onwarn({ code, message }, warn) {
      // The espruino plugin refuses those, along with everything else.
      if (code !== 'UNRESOLVED_IMPORT') (log?.warn ?? warn)(message);
    },
  };
}

export async function buildConsole(
  setup: Setup,
  log: BuildLog,
  withMarks = false,
): Promise<PicoBuild> {
  const marks = withMarks ? new Marks() : undefined;
  checkPins(setup);
  let readable = '';
  const keep: Plugin = { name: 'readable', renderChunk: (code) => void (readable = code) };
  const last = [keep, forPico(setup, loadedOnDemand(setup))];
  const bundled = await bundle(consoleOptions(setup, last, marks, log), true, log.inputs);
  const code = bundled.code.trimEnd();
  const { files, map } = tokeniseFiles(code, bundled.map!);
  const build = { files, map, saveBytes: SAVE_FILE_BYTES, marks: marks?.list };
  // The emulator finds room for the profiler's marks.
  if (!marks) checkFit(build, adviceFor(setup));
  return { ...build, code, readable, storageBytes: roomFor(files) };
}
