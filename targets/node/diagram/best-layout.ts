import type { AnyStateMachine } from 'xstate';
import { layOut, type Layout, type Plan } from './layout.ts';
import type { Size } from './text.ts';

/** The simulator's diagram on a laptop, and about the width of a page on GitHub. */
const VIEW: Size = { width: 850, height: 600 };
/** A chart that fits at this scale reads well, and no further plan is tried. */
const GOOD_SCALE = 0.92;
/** What a later, less natural plan has to gain. */
const WORTHWHILE = 1.06;

const WIDE = { state: 48, label: 40 };
const MEDIUM = { state: 34, label: 26 };
const NARROW = { state: 26, label: 16 };

const PLANS: Plan[] = [
  { direction: 'DOWN', columns: WIDE, folded: false },
  { direction: 'DOWN', columns: MEDIUM, folded: false },
  { direction: 'RIGHT', columns: NARROW, folded: false },
  { direction: 'DOWN', columns: MEDIUM, folded: true },
  { direction: 'DOWN', columns: NARROW, folded: true },
];

export const scaleToFit = ({ width, height }: Size): number =>
  Math.min(VIEW.width / width, VIEW.height / height);

/** No one plan suits every chart, so this keeps the one that can be shown largest. */
export async function bestLayout(machine: AnyStateMachine): Promise<Layout> {
  let best = await layOut(machine, PLANS[0]);
  for (const plan of PLANS.slice(1)) {
    if (scaleToFit(best) >= GOOD_SCALE) break;
    const layout = await layOut(machine, plan);
    if (scaleToFit(layout) > scaleToFit(best) * WORTHWHILE) best = layout;
  }
  return best;
}
