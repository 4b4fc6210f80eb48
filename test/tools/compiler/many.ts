// `npm run differential -- [MACHINES] [FIRST SEED]`: the differential test, for as long as it takes.
import { compareRandomMachines } from './differential.ts';

const [wanted = 100_000, firstSeed = 1000] = process.argv.slice(2).map(Number);
const total = { machines: 0, observations: 0 };
for (let seed = firstSeed; total.machines < wanted; seed++) {
  const { machines, observations } = compareRandomMachines(Math.min(500, wanted), seed);
  total.machines += machines;
  total.observations += observations;
  console.log(
    `Seed ${seed}: ${total.machines} machines and ${total.observations} observations agree.`,
  );
}
