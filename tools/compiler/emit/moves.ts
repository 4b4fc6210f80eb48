// What a transition leaves and enters. Both kinds of chart ask the runtime's own entry-set.ts.
import {
  $addEntries,
  $BY_DEFAULT,
  $domainOf,
  $ENTER,
  type EntrySet,
} from '../runtime/entry-set.ts';
import {
  $ATOMIC,
  $COMPOUND,
  $DEEP_HISTORY,
  $FINAL,
  $link,
  $PARALLEL,
  $SHALLOW_HISTORY,
  type Move,
  type TreeNode,
} from '../runtime/tree.ts';
import type { Node, Transition } from '../read/model.ts';
import { defaultsOf } from '../read/nodes.ts';

const KINDS = { atomic: $ATOMIC, final: $FINAL, compound: $COMPOUND, parallel: $PARALLEL };

export interface Entry {
  node: Node;
  /** Its `initial` transition is taken. */
  byDefault: boolean;
}

export interface Route {
  /** What is active below this state is left. Unset if the root is left too. */
  domain?: Node;
  entries: Entry[];
}

/** What XState takes as the targets of a machine's first transition. */
function initialNodes(node: Node): Node[] {
  const regions = Object.values(node.states).filter(({ type }) => type !== 'history');
  return [
    node,
    ...(node.type === 'compound' ? node.initial.target : regions).flatMap(initialNodes),
  ];
}

export class Moves {
  readonly #tree: TreeNode[];
  readonly #ids: Map<Node, number>;

  constructor(readonly nodes: Node[]) {
    this.#ids = new Map(nodes.map((node, id) => [node, id]));
    this.#tree = $link(nodes.map((node) => this.shapeOf(node) as TreeNode));
  }

  readonly idOf = (node: Node): number => this.#ids.get(node)!;

  /** The node as the runtime's tree has it, without its functions. */
  shapeOf(node: Node): Partial<TreeNode> {
    const historyKind = node.history === 'deep' ? $DEEP_HISTORY : $SHALLOW_HISTORY;
    const shape: Partial<TreeNode> = {
      $kind: node.type === 'history' ? historyKind : KINDS[node.type],
    };
    if (node.parent) shape.$up = this.idOf(node.parent);
    if (node.type === 'compound') shape.$initial = this.idOf(node.initial.target[0]);
    const defaults = node.type === 'history' && defaultsOf(node);
    if (defaults) shape.$defaults = defaults.map(this.idOf);
    return shape;
  }

  /** The transition as the runtime takes it when its route depends on a history state. */
  open({ source, target = [], reenter }: Pick<Transition, 'source' | 'target' | 'reenter'>): Move {
    return { $source: this.idOf(source), $targets: target.map(this.idOf), $reenter: reenter };
  }

  routeOf(transition: Pick<Transition, 'source' | 'target' | 'reenter'>): Route {
    const move = this.open(transition);
    const flags: EntrySet = [];
    $addEntries(this.#tree, move, flags);
    return {
      domain: this.nodes[$domainOf(this.#tree, move)],
      entries: flags.flatMap((own, id) =>
        own & $ENTER ? { node: this.nodes[id], byDefault: !!(own & $BY_DEFAULT) } : [],
      ),
    };
  }

  initialEntries(): Entry[] {
    const [source] = this.nodes;
    return this.routeOf({ source, target: initialNodes(source), reenter: true }).entries;
  }

  /** As `Move.$entries` has them. */
  encode(entries: Entry[]): number[] {
    return entries.map(
      ({ node, byDefault }) => 2 * this.idOf(node) + (byDefault ? $BY_DEFAULT : 0),
    );
  }
}
