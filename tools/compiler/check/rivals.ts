// A leaf that goes to a history state which restores that very leaf leaves nothing. So XState sees no
// conflict with a transition that does leave it, takes both, and ends up in no valid state.
import { statesOf, transitionsOf } from '../../chart/model.ts';
import type { Node, Transition } from '../read/model.ts';
import { isBelow } from '../read/nodes.ts';
import {
  areRivals,
  decidingHistory,
  domainsByRecord,
  moveOf,
  stayFlag,
} from '../read/tree-moves.ts';
import type { Fault } from './fault.ts';

/** Undefined stands for the one domain of a transition that no record decides. */
function domainsOf(transition: Transition): (Node | undefined)[] {
  const history = decidingHistory(transition);
  return history ? [...domainsByRecord(transition, history).keys()] : [undefined];
}

const leavesForGood = (transition: Transition, leaf: Node): boolean =>
  domainsOf(transition).some((domain) => {
    const { exited, entries } = moveOf(transition, domain);
    const bringsBack = (node: Node): boolean =>
      node === leaf ||
      (node.history === 'deep' && isBelow(leaf, node.parent!) && exited.includes(node.parent!));
    return exited.includes(leaf) && !entries.some(({ node }) => bringsBack(node));
  });

/** For a machine whose states have no other fault. */
export function* rivalFaults(leaf: Node): Iterable<Fault> {
  if (!stayFlag(leaf)) return;
  const all = statesOf(leaf.machine.root).flatMap(transitionsOf);
  for (const own of transitionsOf(leaf).filter((it) => domainsOf(it).includes(leaf))) {
    const rival = all.find((other) => areRivals(own, other) && leavesForGood(other, leaf));
    if (!rival) continue;
    const { key } = own.target![0];
    yield {
      problem: `it can go to the history state "${key}" in the same step as "${rival.source.key}" leaves its region, where XState ends up in no valid state`,
      fix: `Give the transition to "${key}" \`reenter: true\`, so that only one of the two is taken.`,
      clue: own.eventType || 'always',
    };
  }
}
