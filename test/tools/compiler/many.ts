// `npm run differential -- [MACHINES] [FIRST SEED] [INTERPRETER]`: the differential test, for as
// long as it takes. Given Espruino for Linux or the watch's emulator, it runs the built modules there.
import { readEmulator } from '../../../targets/banglejs2/board/emulator/file.ts';
import { compareBatch, onLinux, onWatch } from './batch.ts';
import { compareRandomMachines } from './differential.ts';

const [wanted = 100_000, firstSeed = 1000] = process.argv.slice(2, 4).map(Number);
const binary = process.argv[4];
const isWatch = binary?.endsWith('.js');
const run = isWatch ? onWatch(await readEmulator(binary)) : onLinux(binary);
/** Programs to a module, by seed. Only a module of one leaves out much of the runtime. */
const SIZES = [isWatch ? 10 : 60, 1];
const total = { machines: 0, observations: 0, alone: 0, failures: 0 };

function fail(heading, { message }) {
  console.log(`${heading}\n${message}`);
  total.failures++;
  process.exitCode = 1;
}

async function onInterpreter(seed) {
  const size = SIZES[seed % SIZES.length];
  const programs = await compareBatch(run, seed, size).catch((error) => {
    fail(`Seed ${seed} does not build:`, error);
    return [];
  });
  for (const [at, { failure, source, inputs, count, expected }] of programs.entries()) {
    if (failure) {
      fail(`Seed ${seed}, program ${at} differs:${source}${JSON.stringify(inputs)}`, failure);
      continue;
    }
    total.machines += count;
    total.observations += expected.length;
    if (size === 1) total.alone++;
  }
}

async function onNode(seed) {
  const { machines, observations } = await compareRandomMachines(Math.min(200, wanted), seed);
  total.machines += machines;
  total.observations += observations;
}

for (let seed = firstSeed; total.machines < wanted && total.failures < 100; seed++) {
  await (binary ? onInterpreter : onNode)(seed);
  const { machines, observations, alone, failures } = total;
  const rest = binary ? ` Modules of one program: ${alone}. Failures: ${failures}.` : '';
  console.log(`Seed ${seed}: ${machines} machines and ${observations} observations agree.${rest}`);
}
