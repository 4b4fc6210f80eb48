import type { NodePath } from '@babel/traverse';
import * as t from '@babel/types';
import { pathsIn } from '../espruino/tree.ts';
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
  const call = [...loaded.machines].find(([, { config }]) => config === node.machine.config);
  const literals = lineage(node).flatMap(({ config }) => loaded.literals.get(config) ?? []);
  const state = literals.at(0) ?? call?.[0];
  const isClue = (it: t.Node): boolean =>
    t.isStringLiteral(it) ? it.value === clue : t.isIdentifier(it) && it.name === clue;
  return state && (pathsIn(state, isClue).at(0) ?? state);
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
