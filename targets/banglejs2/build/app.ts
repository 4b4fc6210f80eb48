// From the console's source to the files in the watch's Storage.
import { fileURLToPath } from 'node:url';
import { bundle } from '../../../tools/compiler/bundle.ts';
import type { BuildLog } from '../../../tools/compiler/cache/index.ts';
import { Marks } from '../../../tools/compiler/emit/marks.ts';
import { espruino } from '../../../tools/compiler/espruino/index.ts';
import { tokeniseAll } from '../../../tools/compiler/espruino/token-map.ts';
import { typescript } from '../../../tools/compiler/typescript.ts';
import { bytesOf } from '../../node/bytes.ts';
import type { Setup } from '../../node/setup.ts';
import { consoleOptions, hotCode } from '../../pico/build/console.ts';
import type { Build } from '../../pico/build/storage.ts';
import { fontModule } from './font.ts';
import { APP_FILE, CODE_FILE } from './names.ts';
import { wording } from './wording.ts';

export type WatchBuild = Required<Pick<Build, 'files' | 'map'>> & Pick<Build, 'marks'>;

const inDevice = (name: string): string =>
  fileURLToPath(new URL(`../device/${name}`, import.meta.url));

/** The watch has a JIT, but its emulator has none, so such code could not be tried. */
const ON_WATCH = { cureOversleep: false, jit: false, unicode: true };

/**
 * Runs the console inside a function. There its variables cannot clash with those of other apps' boot
 * code, and its timers are the clock's.
 */
const starterFor = (clock: string): string =>
  '(function(statecadeClock){' +
  'var setTimeout=statecadeClock.startTimeout,setInterval=statecadeClock.startInterval,' +
  'clearTimeout=statecadeClock.stop,clearInterval=statecadeClock.stop,' +
  'changeInterval=statecadeClock.changePeriod;' +
  `eval(require("Storage").read("${CODE_FILE}"))` +
  `})((function(exports){${clock.trim()};return exports})({}))\n`;

export async function buildApp(
  setup: Setup,
  log: BuildLog,
  withMarks = false,
): Promise<WatchBuild> {
  const plugins = [typescript(), espruino({ ...ON_WATCH, module: true })];
  const clock = await bundle({ input: inDevice('clock.ts'), plugins }, false, log.inputs);

  const marks = withMarks ? new Marks() : undefined;
  const hot = hotCode(setup);
  const last = espruino({
    ...ON_WATCH,
    mangleProperties: true,
    closed: true,
    wideCharacters: false,
    hot,
  });
  const shared = consoleOptions(setup, [last], marks, log);
  const { code, map: textMap } = await bundle(
    { ...shared, input: inDevice('main.ts'), plugins: [wording(), fontModule(), shared.plugins] },
    true,
    log.inputs,
  );
  const { files, map } = tokeniseAll([code.trimEnd()], { ...textMap!, file: CODE_FILE });
  return {
    files: [
      { name: CODE_FILE, bytes: files[0] },
      { name: APP_FILE, bytes: bytesOf(starterFor(clock.code)) },
    ],
    map,
    marks: marks?.list,
  };
}
