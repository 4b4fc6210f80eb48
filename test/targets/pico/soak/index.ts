// `npm run soak -- IMAGE [PART…]`: the long form of the firmware's tests. docs/internals/boards.md has more.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { readFirmware } from '../../../../targets/pico/board/firmware/image.ts';
import { buildPico } from '../../../../targets/pico/build/index.ts';
import { defaultSetup } from '../../../../targets/node/setup.ts';
import { rgbSetup } from '../../../support/pico.ts';
import { flashPlayFlash } from './flashing.ts';
import { playAllGames } from './games.ts';
import { markedBuild, mash, stepJitter } from './inputs.ts';
import { cutErase, cutSaves } from './power-cuts.ts';
import { CHANGES, cutChange } from './storage-cuts.ts';

const [path, ...wanted] = process.argv.slice(2);
if (!path)
  throw new Error('Usage: npm run soak -- IMAGE [inputs] [steps] [games] [flash] [cuts] [storage]');
const image = await readFirmware(path);
const folder = (process.env.STATECADE_TEST_FOLDER = mkdtempSync(join(tmpdir(), 'statecade-soak-')));
process.once('exit', () => rmSync(folder, { recursive: true }));

const chipsAt = (...rates) =>
  rates.flatMap((cycles) => [false, true].map((usb) => ({ image, cycles, usb })));
const built = async (setup) => [setup, (await buildPico(setup)).files];

function report({ cycles, usb }, what, isGood, result) {
  const where = `${image.version}, ${usb ? 'USB' : 'battery'}, ${cycles} cycles`;
  console.log(`${isGood ? 'ok    ' : 'FAILED'} ${where}: ${what} ${JSON.stringify(result)}`);
  if (!isGood) process.exitCode = 1;
}

/** 1,000 of each. A press would leave a snake game, so those get flicks alone. */
const ROUNDS = [
  { presses: 400, flicks: 300 },
  { game: 'sn', presses: 0, flicks: 200 },
  { game: 'jo', presses: 0, flicks: 200 },
  { game: 'si', presses: 100, flicks: 100 },
  { game: 'cm', presses: 250, flicks: 100 },
  { game: 'sj', presses: 250, flicks: 100 },
];

const PARTS = {
  async inputs() {
    const build = await markedBuild();
    for (const chip of chipsAt(1, 3)) {
      const taken = ROUNDS.map((round) => mash(chip, build, round)).reduce((all, more) => {
        for (const key in all) all[key] += more[key];
        return all;
      });
      report(chip, 'inputs', taken.presses === 1000 && taken.flicks === 1000 && !taken.text, taken);
    }
  },
  async steps() {
    const build = await markedBuild();
    for (const chip of chipsAt(2)) {
      const ms = stepJitter(chip, build, 200);
      report(chip, "ms between Snake's earliest and latest step", ms <= 20, +ms.toFixed(1));
    }
  },
  async games() {
    for (const [setup, files] of [await built(defaultSetup()), await built(rgbSetup())]) {
      for (const chip of chipsAt(1, 3)) {
        const { scores, messages } = playAllGames(chip, setup, files);
        report(chip, setup.matrix, !messages, { ...scores, messages });
      }
    }
  },
  async flash() {
    const [setup, files] = await built(rgbSetup());
    for (const chip of chipsAt(1, 3)) {
      const { score, played, kept, pushed, pictures } = await flashPlayFlash(chip, setup, files);
      const isKept = !!played.sj && isDeepStrictEqual(kept, played) && pushed.endsWith('ZOE');
      report(chip, 'two flashes', isKept && new Set(pictures).size === 1, { score, pushed });
    }
  },
  async cuts() {
    const [, files] = await built(defaultSetup());
    for (const chip of chipsAt(1, 3)) {
      for (const [cut, count] of [
        [cutSaves, 30],
        [cutErase, 28],
      ]) {
        const result = await cut(chip, files, count);
        report(chip, cut.name, result.cuts === count && !result.faults.length, result);
      }
    }
  },
  async storage() {
    const [chip] = chipsAt(2);
    for (const change of CHANGES) {
      const result = await cutChange(chip, change, 50);
      report(chip, change.title, result.cuts === 50 && !result.faults.length, result);
    }
  },
};

for (const part of wanted.length ? wanted : Object.keys(PARTS)) await PARTS[part]();
