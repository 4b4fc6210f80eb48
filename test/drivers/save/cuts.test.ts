// A sample of prove.ts, which tries every change.
import { SECTOR_START } from '../../../targets/node/flash-memory.ts';
import { tryCuts } from './cuts.ts';
import { CHIPS } from './support.ts';

test('a cut in any step of a wrap leaves the old data or the new, and saving goes on', () => {
  const isTried = (change, at) => at <= SECTOR_START || change % 1009 === 0;
  const result = tryCuts({ chip: 'working', wraps: 2, isTried, eraseStride: 8191 });
  expect(result).toMatchObject({ erases: 2, losses: [] });
  expect(result.cuts).toBeGreaterThan(1500);
});

test.each(CHIPS.slice(1))('so does a cut when the sector is %s', (chip) => {
  const isTried = (change) => change <= 2 || (chip === 'absent' && change % 53 === 0);
  const { cuts, losses } = tryCuts({ chip, isTried });
  expect(losses).toEqual([]);
  expect(cuts).toBeGreaterThan(40);
});
