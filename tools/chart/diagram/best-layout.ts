import type { AnyStateMachine } from 'xstate';
import { layOut, type Plan } from './layout.ts';
import type { Layout } from './placed.ts';
import type { Size } from './text.ts';

/** The simulator's diagram on a laptop, and about the width of a page on GitHub. */
const VIEW: Size = { width: 850, height: 600 };
/** A chart that fits at this scale reads well, and no further plan is tried. */
const GOOD_SCALE = 0.75;
/** What a later, less natural plan has to gain. */
const WORTHWHILE = 1.1;

const WIDE = { state: 48, label: 40 };
const MEDIUM = { state: 34, label: 26 };
const NARROW = { state: 26, label: 16 };

const PLANS: Plan[] = [
  { direction: 'DOWN', columns: WIDE, flow: 'story' },
  { direction: 'DOWN', columns: MEDIUM, flow: 'story' },
  { direction: 'RIGHT', columns: NARROW, flow: 'story' },
  { direction: 'DOWN', columns: MEDIUM, flow: 'hub' },
  { direction: 'DOWN', columns: NARROW, flow: 'story' },
  { direction: 'DOWN', columns: NARROW, flow: 'hub' },
  { direction: 'DOWN', columns: NARROW, flow: 'footed' },
];

export const scaleToFit = ({ width, height }: Size): number =>
  Math.min(VIEW.width / width, VIEW.height / height);

/** No one plan suits every chart, so this keeps the one that can be shown largest. */
export async function bestLayout(machine: AnyStateMachine): Promise<Layout> {
  let best = await layOut(machine, PLANS[0]);
  // For a large chart, only the other direction can make much difference.
  const others = PLANS.slice(1).filter(({ direction }) => !best.isLarge || direction === 'RIGHT');
  for (const plan of others) {
    if (scaleToFit(best) >= GOOD_SCALE) break;
    // ELK refuses a footed plan if an arrow has to leave the last row. The other plans remain.
    const layout = await layOut(machine, plan).catch(() => best);
    if (scaleToFit(layout) > scaleToFit(best) * WORTHWHILE) best = layout;
  }
  return best;
}
