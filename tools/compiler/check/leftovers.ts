// What is left of XState in a program once its machines are compiled, and would not work there.
import type { NodePath } from '@babel/traverse';
import { locationOf } from '../locations/place.ts';
import type { Refusal } from '../locations/refusals.ts';
import { isOnDevice } from '../read/exports.ts';
import { memberRead } from '../read/syntax.ts';

export interface Leftovers {
  /** The uses of XState's exports, with the name that each has there. */
  imports: { path: NodePath; name: string }[];
  /** The uses of constants that hold a machine. */
  machines: NodePath[];
}

const ABSENT = 'is used while the program runs, and does not exist on the device.';

export const checkLeftovers = ({ imports, machines }: Leftovers): Refusal[] => [
  ...imports
    .filter(({ name }) => !isOnDevice(name))
    .map(({ path, name }) => ({
      location: locationOf(path.node),
      problem: `XState's "${name}" ${ABSENT}`,
      fix:
        name === '*'
          ? 'Import what you use by name.'
          : 'Use it only to define a machine, and keep each machine in a top-level constant.',
    })),
  // A compiled machine is only a function, which has none of a machine's members.
  ...machines
    .filter(({ key }) => key === 'object')
    .map((use) => ({
      location: locationOf(use.node),
      problem: `A machine's "${memberRead(use.parentPath!) ?? '[…]'}" ${ABSENT}`,
      fix: 'Call provide() in a top-level constant, and pass anything else as `input`.',
    })),
];
