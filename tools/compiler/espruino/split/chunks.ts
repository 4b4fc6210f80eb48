// Decides which parts of a program stay in RAM, and which file each of the others goes to.
import * as t from '@babel/types';
import { sizeOf } from '../babel.ts';
import type { Part } from './declarations.ts';
import { withReached } from '../../reached.ts';

/** In syntax nodes. Shared code below this is not worth a file's header and the calls that load it. */
const SMALLEST_SHARED = 300;

/** Parts that the same machines need, and nothing else does. */
export interface Chunk {
  owners: Part[];
  parts: Part[];
}

export const logicOf = ({ node }: Part): t.ArrowFunctionExpression =>
  (node as t.VariableDeclarator).init as t.ArrowFunctionExpression;

export const machinesAmong = (parts: Part[], ids: string[]): Part[] =>
  parts.filter(
    (part) => ids.includes(part.machineId!) && t.isArrowFunctionExpression(logicOf(part)),
  );

/** Each machine's own chunk, and before those the shared ones, the most widely shared first. */
export function chunksOf(parts: Part[], machines: Part[]): Chunk[] {
  // Mentioning a machine does not load it, so the search stops there.
  const loadable = parts.filter((part) => part.binding && !machines.includes(part));
  const byBinding = new Map(loadable.map((part) => [part.binding, part]));
  const reachedFrom = (roots: Part[]): Set<Part> =>
    withReached(roots, ({ names }) => names.flatMap(([, binding]) => byBinding.get(binding) ?? []));

  const needs = machines.map((machine) => reachedFrom([machine]));
  const fixed = parts.filter((part) => !machines.includes(part) && !part.canBeMadeAgain);
  for (;;) {
    const resident = reachedFrom(fixed);
    const chunks = new Map<string, Chunk>(
      machines.map((machine, index) => [`${index}`, { owners: [machine], parts: [] }]),
    );
    for (const part of parts.filter((it) => !resident.has(it) && !machines.includes(it))) {
      const indexes = needs.flatMap((need, index) => (need.has(part) ? index : []));
      const key = indexes.join();
      if (!chunks.has(key))
        chunks.set(key, { owners: indexes.map((at) => machines[at]), parts: [] });
      chunks.get(key)!.parts.push(part);
    }
    const isNeedless = ({ owners, parts: own }: Chunk): boolean =>
      !owners.length ||
      (owners.length > 1 && own.reduce((sum, it) => sum + sizeOf(it.node), 0) < SMALLEST_SHARED);
    const staying = [...chunks.values()].filter(isNeedless).flatMap((chunk) => chunk.parts);
    if (!staying.length)
      return [...chunks.values()].sort((a, b) => b.owners.length - a.owners.length);
    fixed.push(...staying);
  }
}
