// Every cut point: `npx tsx test/drivers/save/prove.ts`. With `PART PARTS`, such as `0 4`, one share of them.
import { tryCuts } from './cuts.ts';
import { CHIPS } from './support.ts';

const [part = 0, parts = 1] = process.argv.slice(2).map(Number);

for (const chip of CHIPS) {
  const isTried = (change) => change % parts === part;
  const { cuts, erases, losses } = tryCuts({ chip, wraps: 3, isTried, eraseStride: 1 });
  console.log(`Sector ${chip}: ${cuts} cut points, ${erases} wraps, ${losses.length} lost`);
  for (const loss of losses.slice(0, 5)) console.log(`  ${loss}`);
  if (losses.length) process.exitCode = 1;
}
