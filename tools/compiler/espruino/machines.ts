import * as t from '@babel/types';
import type { Step } from './tree.ts';

/** By the name of a variable, the id of the machine whose logic it holds. */
export type Machines = Map<string, string>;

/** The chart compiler says so on nodes, and those do not outlast compression as names do. */
export const findMachines =
  (machines: Machines): Step =>
  ({ node: program }) =>
    void t.traverseFast(program, (node) => {
      const id = node.extra?.machineId as string | undefined;
      if (t.isIdentifier(node) && id !== undefined) machines.set(node.name, id);
    });
