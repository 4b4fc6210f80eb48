// Where a level's enemies may appear. The host works this out, so that a meal on the device is quick.
// eslint-disable-next-line no-restricted-imports -- A level's dens must not depend on the run's seed.
import { createRandom } from '../../../../drivers/random.ts';
import { keyOf, type Board, type Cell } from './plan.ts';

/** Enough that a player does not learn them. Each takes two bytes of Storage. */
const MOST_DENS = 64;

const AROUND = [-1, 0, 1].flatMap((x) => [-1, 0, 1].map((y): Cell => ({ x, y })));

/**
 * Cells of `floor`, in a scattered order, that touch no block, edge or other den, even at a corner.
 * An enemy there can always be walked round, so it never shuts the food in.
 */
export function densOn(floor: Cell[], { upperPadding }: Board): Cell[] {
  const open = new Set(floor.map(keyOf));
  const candidates = floor.filter(({ y }) => y >= upperPadding);
  const random = createRandom(candidates.length);
  const dens: Cell[] = [];
  while (candidates.length && dens.length < MOST_DENS) {
    const [cell] = candidates.splice(random(candidates.length), 1);
    if (AROUND.every(({ x, y }) => open.has(keyOf({ x: cell.x + x, y: cell.y + y })))) {
      open.delete(keyOf(cell));
      dens.push(cell);
    }
  }
  return dens;
}
