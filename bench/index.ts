// `npm run bench [-- PART…]`: what the build costs on a Pico. docs/internals/benchmarks.md gives the method.
import { loadChip } from '../targets/pico/board/firmware/load.ts';
import type { ChipOptions } from '../targets/pico/board/firmware/board.ts';
import { buildPico } from '../targets/pico/build/index.ts';
import { configure } from '../targets/node/config/configure.ts';
import { UserError } from '../tools/errors/user-error.ts';
import { benchBugs, checkWitnesses } from './bugs/index.ts';
import { benchBuilds } from './builds.ts';
import { benchConsole } from './console-speed.ts';
import { benchDrawings } from './drawings.ts';
import { benchPlainGames } from './plain-games.ts';
import { print } from './print.ts';
import { benchRgbMatrix } from './rgb-matrix.ts';
import { printSummary } from './summary.ts';
import { benchTransitions } from './transition.ts';
import { benchVariables, benchVisits } from './variables.ts';

// These measure `statecade test`, and take minutes, so they run only by name: `bugs [WORD…]`.
const [first, ...words] = process.argv.slice(2);
if (first === 'bugs' || first === 'witnesses') {
  await (first === 'bugs' ? benchBugs : checkWitnesses)(words);
  process.exit();
}

const setup = configure({});

const PARTS: Record<string, (chip: ChipOptions) => void | Promise<void>> = {
  transitions: benchTransitions,
  console: (chip) => benchConsole(chip, setup),
  'no-jit': (chip) => benchConsole(chip, { ...setup, jit: false }),
  games: benchPlainGames,
  rgb: (chip) => benchRgbMatrix(chip, setup),
  variables: (chip) => benchVariables(chip, setup, files),
  visits: (chip) => benchVisits(chip, setup, files),
};

const names = [...Object.keys(PARTS), 'builds', 'drawings'];
const wanted = process.argv.length > 2 ? process.argv.slice(2) : names;
const unknown = wanted.find((name) => !names.includes(name));
if (unknown !== undefined) {
  console.error(
    `There is no part "${unknown}". Choose from ${names.join(', ')}, or by itself bugs or witnesses.`,
  );
  process.exit(1);
}

if (wanted.includes('drawings')) await benchDrawings();
if (wanted.every((name) => name === 'drawings')) process.exit();

const { files, storageBytes } = await buildPico(setup);
print('Storage bytes', storageBytes);

if (wanted.includes('builds')) benchBuilds();

const onChip = wanted.filter((name) => name in PARTS);
function skip(error: unknown): undefined {
  if (!(error instanceof UserError)) throw error;
  // Unlike the commands, this has no --firmware.
  console.log(`Skipped ${onChip.join(', ')}.\n${error.message.replace('with --firmware or ', '')}`);
  if (process.env.STATECADE_FIRMWARE) process.exitCode = 1;
}
const chip = onChip.length ? await loadChip({}).catch(skip) : undefined;
if (chip) {
  console.log(`\nOn Espruino ${chip.image.version}, with USB unplugged`);
  for (const name of onChip) await PARTS[name](chip);
}
if (chip || wanted.includes('builds')) printSummary();
