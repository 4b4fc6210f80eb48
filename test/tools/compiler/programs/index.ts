// `npm run programs -- [COUNT] [FIRST SEED] [ESPRUINO FOR LINUX | PICO IMAGE | WATCH'S EMULATOR]`: compares
// random programs on Node with their builds. With no interpreter, the builds run on V8.
// SHRINK=10 is how many of those that differ are cut down, which takes some seconds each.
// Every other build has short property names. MANGLE=1 makes that the first, to try a seed again.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { readEmulator } from '../../../../targets/banglejs2/board/emulator/file.ts';
import { readFirmware } from '../../../../targets/pico/board/firmware/image.ts';
import {
  firmwareInterpreter,
  linuxInterpreter,
  watchInterpreter,
} from '../../../targets/pico/interpreter/interpreter.ts';
import { compare, ON_V8, runsOn } from './compare.ts';
import { generate } from './generate.ts';
import { functionOf, givenTo } from './program.ts';
import { report } from './report.ts';
import { shrink } from './shrink.ts';

const [count = 1000, firstSeed = 0] = process.argv.slice(2, 4).map(Number);
const path = process.argv[4];
const isPico = path?.endsWith('.bin');
/** Programs to a build. The Pico's Storage holds few, and one alone gets only its own library. */
const SIZES = isPico ? [8, 8, 8, 8, 1] : [60, 60, 1, 60, 1];

const folder = mkdtempSync(join(tmpdir(), 'statecade-programs-'));
process.on('exit', () => rmSync(folder, { recursive: true, force: true }));
process.env.STATECADE_TEST_FOLDER = folder;
process.env.STATECADE_CACHE ??= join(folder, 'cache');

/** A program that hangs is stopped by the processor time that it takes, however busy the host is. */
function limited(binary: string): string {
  const script = join(folder, 'espruino');
  process.env.LIMITED_ESPRUINO = resolve(binary);
  writeFileSync(script, '#!/bin/sh\nulimit -t 3\nexec "$LIMITED_ESPRUINO" "$@"', { mode: 0o755 });
  return script;
}

async function interpreterAt(file: string) {
  if (isPico) return firmwareInterpreter(await readFirmware(file));
  if (!file.endsWith('.js')) return linuxInterpreter(limited(file));
  const emulator = await readEmulator(file);
  return watchInterpreter(() => emulator);
}

const interpreter = path ? await interpreterAt(path) : undefined;
const runs = interpreter ? runsOn(interpreter) : ON_V8;
/** A run costs half as much as a build, so only every third build is run as text too. */
const firstRun = Object.fromEntries(Object.entries(runs).slice(0, 1));
const total = { agreed: 0, differed: 0, refused: 0, leftOut: 0 };
const canRun = (program): boolean =>
  !interpreter?.ownFault?.test(functionOf(program) + givenTo(program));
let toShrink = Number(process.env.SHRINK ?? 10);

for (let done = 0, batch = 0; done < count; batch++) {
  const length = Math.min(SIZES[batch % SIZES.length], count - done);
  const programs = Array.from({ length }, () => generate(firstSeed + done++));
  const setting = {
    runs: batch % 3 === 0 ? runs : firstRun,
    unicode: interpreter?.hasUnicode,
    mangleProperties: (batch + Number(process.env.MANGLE ?? 0)) % 2 === 1,
  };
  const outcomes = await compare(programs.filter(canRun), setting);
  total.leftOut += length - outcomes.length;
  for (const { verdict } of outcomes) total[verdict]++;

  const differed = outcomes.filter((it) => it.verdict === 'differed');
  const shrunk = await shrink(differed.splice(0, toShrink), setting, SIZES[0]);
  toShrink -= shrunk.length;
  const refused = outcomes.filter((it) => it.verdict === 'refused');
  for (const it of [...shrunk, ...differed, ...refused]) console.log(`${report(it)}\n`);
  const names = setting.mangleProperties ? ', with short property names' : '';
  console.log(`Seeds ${programs[0].seed} to ${programs.at(-1)!.seed} are done${names}.`);
}

console.log(
  `${total.agreed} agreed, ${total.differed} differed and ${total.refused} were refused.`,
);
if (total.leftOut)
  console.log(`${total.leftOut} were left out, since they use ${interpreter.ownFault.source}.`);
process.exitCode = total.agreed + total.leftOut === count ? 0 : 1;
