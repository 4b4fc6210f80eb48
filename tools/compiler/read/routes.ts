// Which states a transition leaves and enters, by XState's rules.
import type { Node, Transition } from './model.ts';
import { lineage, substatesOf } from '../../chart/model.ts';
import { defaultsOf, isBelow, numberOf } from './nodes.ts';

export interface Entry {
  /** A history state stands for all that it restores. */
  node: Node;
  /** Its `initial` transition is taken. For a history state with no record, its parent's is. */
  byDefault: boolean;
  /** What a history state leads to before it has a record. */
  unrecorded?: Entry[];
}

export interface Route {
  /** What is active below this state is left. Unset if the root is left too. */
  domain?: Node;
  entries: Entry[];
}

type Aim = Pick<Transition, 'source' | 'target' | 'reenter'>;

/** Where a history state leads before it has a record. */
export const fallbackOf = (history: Node): Node[] =>
  defaultsOf(history) ?? [...history.parent!.initial.target];

class EntrySet {
  readonly #byDefault = new Map<Node, boolean>();

  add(node: Node, byDefault: boolean): void {
    this.#byDefault.set(node, byDefault || !!this.#byDefault.get(node));
  }

  fillRegions(node: Node, byDefault: boolean): void {
    if (node.type !== 'parallel') return;
    const entered = [...this.#byDefault.keys()];
    if (entered.some((one) => one.type === 'history' && one.parent === node)) return;
    for (const region of substatesOf(node)) {
      if (entered.some((one) => isBelow(one, region))) continue;
      this.add(region, byDefault);
      this.addBelow(region);
    }
  }

  addAbove(node: Node, limit: Node | undefined): void {
    for (const above of lineage(node)
      .filter((one) => !limit || isBelow(one, limit))
      .slice(1)) {
      this.add(above, false);
      this.fillRegions(above, false);
    }
  }

  addBelow(node: Node): void {
    if (node.type !== 'compound') return this.fillRegions(node, true);
    this.add(node.initial.target[0], true);
    this.addBelow(node.initial.target[0]);
  }

  restore(states: Node[], parent: Node): this {
    for (const state of states) {
      this.add(state, false);
      this.addBelow(state);
    }
    for (const state of states) this.addAbove(state, parent);
    return this;
  }

  /** In document order. */
  list(domain?: Node): Entry[] {
    return [...this.#byDefault]
      .sort(([a], [b]) => numberOf(a) - numberOf(b))
      .map(([node, byDefault]) =>
        node.type === 'history' ? this.#historyEntry(node, domain) : { node, byDefault },
      );
  }

  #historyEntry(node: Node, domain: Node | undefined): Entry {
    const parent = node.parent!;
    const below = new EntrySet().restore(fallbackOf(node), parent);
    if (!domain || !isBelow(domain, parent)) below.fillRegions(parent, false);
    return {
      node,
      byDefault: !defaultsOf(node) && this.#byDefault.get(parent) === false,
      unrecorded: below.list().filter((entry) => !this.#byDefault.has(entry.node)),
    };
  }
}

/** `reached` are the targets, or what the one history state among them restores. */
export function domainOf({ source, reenter }: Aim, reached: readonly Node[]): Node | undefined {
  if (!reenter && reached.every((target) => lineage(target).includes(source))) return source;
  const holder = lineage(source)
    .slice(1)
    .find((above) => reached.every((target) => isBelow(target, above)));
  return holder ?? (reenter ? undefined : source.machine.root);
}

export function routeOf(aim: Aim, domain = domainOf(aim, aim.target!)): Route {
  const entries = new EntrySet();
  for (const target of aim.target!) {
    if (target !== domain || target !== aim.source) entries.add(target, true);
    entries.addBelow(target);
  }
  for (const target of aim.target!) {
    entries.addAbove(target, domain);
    if (domain && isBelow(target, domain)) entries.fillRegions(domain, false);
  }
  return { domain, entries: entries.list(domain) };
}

/** What a shallow history state of `parent` enters, if it has recorded `states`. */
export const restoring = (states: Node[], parent: Node): Entry[] =>
  new EntrySet().restore(states, parent).list();

/** What XState takes as the targets of a machine's first transition. */
const initialNodes = (node: Node): Node[] => [
  node,
  ...(node.type === 'compound' ? node.initial.target : substatesOf(node)).flatMap(initialNodes),
];

const withoutHistory = (entries: Entry[]): Entry[] =>
  entries.flatMap((entry) => (entry.unrecorded ? withoutHistory(entry.unrecorded) : entry));

export const initialEntries = (source: Node): Entry[] =>
  withoutHistory(routeOf({ source, target: initialNodes(source), reenter: true }).entries);
