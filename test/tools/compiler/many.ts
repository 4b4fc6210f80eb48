// `npm run differential -- [MACHINES] [FIRST SEED] [INTERPRETER]`: the differential test, for as
// long as it takes. Given Espruino for Linux, it runs the built modules there.
import { linuxInterpreter } from '../../targets/pico/interpreter/interpreter.ts';
import { compareRandomMachines } from './differential.ts';

const [wanted = 100_000, firstSeed = 1000] = process.argv.slice(2, 4).map(Number);
const interpreter = process.argv[4] && linuxInterpreter(process.argv[4]);
const total = { machines: 0, observations: 0 };
for (let seed = firstSeed; total.machines < wanted; seed++) {
  const runs = Math.min(interpreter ? 20 : 200, wanted);
  const { machines, observations } = await compareRandomMachines(runs, seed, interpreter);
  total.machines += machines;
  total.observations += observations;
  console.log(
    `Seed ${seed}: ${total.machines} machines and ${total.observations} observations agree.`,
  );
}
