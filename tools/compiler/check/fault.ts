import type { NodePath } from '@babel/traverse';
import { locationOf } from '../locations/place.ts';
import type { Refusal } from '../locations/refusals.ts';
import type { Loaded } from '../read/load.ts';
import type { Node } from '../read/model.ts';
import { lineage } from '../../chart/model.ts';
import { isObject } from '../read/state.ts';

/** Something in a machine that would not run on the device as it does in XState. */
export interface Fault {
  problem: string;
  fix: string;
  /** The function, the object or the word that shows the line. */
  clue?: unknown;
}

function pathOf(loaded: Loaded, node: Node, clue: unknown): NodePath | undefined {
  const own = isObject(clue) && (loaded.origins.get(clue)?.path ?? loaded.literals.get(clue));
  if (own) return own;
  const calls = [...loaded.machines].filter(
    ([, machine]) => machine.config === node.machine.config,
  );
  const state =
    lineage(node)
      .map(({ config }) => loaded.literals.get(config))
      .find((path) => path) ?? calls.at(0)?.[0];
  const mentions: NodePath[] = [];
  state?.traverse({
    StringLiteral: (path) => void (path.node.value === clue && mentions.push(path)),
    Identifier: (path) => void (path.node.name === clue && mentions.push(path)),
  });
  return mentions.at(0) ?? state;
}

export function refusalOf(loaded: Loaded, node: Node, { problem, fix, clue }: Fault): Refusal {
  const state = node.parent ? `state "${node.path.join('.')}"` : 'its root state';
  const path = pathOf(loaded, node, clue);
  return {
    location: path && locationOf(path.node),
    problem: `Cannot compile machine "${node.machine.id}", ${state}: ${problem}.`,
    fix,
  };
}
