import CRC32 from 'crc-32';
import type { AnyStateMachine } from 'xstate';
import { definitionOf } from './definition.ts';

/** Changes with the machine's diagram, in which the context is not drawn. */
export function keyOf(machine: AnyStateMachine): string {
  const definition = JSON.stringify({ ...definitionOf(machine), context: undefined });
  return (CRC32.str(definition) >>> 0).toString(16);
}
