// The events and the input that the user gives as `samples`.
import type { AnyEventObject } from 'xstate';
import { z } from 'zod';
import { UserError } from '../../../tools/errors/user-error.ts';
import { examine } from '../../node/program/evaluate.ts';
import type { Program } from '../../node/program/program.ts';

const EXPORT = z.strictObject({
  input: z.json().optional(),
  events: z.array(z.object({ type: z.string().min(1) }).catchall(z.json())).optional(),
});

export interface Samples {
  input?: unknown;
  events?: AnyEventObject[];
}

export function samplesIn(program: Program): Samples {
  const { data, error } = EXPORT.safeParse(examine(program).samples ?? {});
  if (data) return data;
  throw new UserError(
    `${program.path}: ${['samples', ...error.issues[0].path].join('.')} is not valid. Give plain JSON data, as in:\n` +
      "  export const samples = { input: { ms: 500 }, events: [{ type: 'set', to: 21 }] };",
  );
}
