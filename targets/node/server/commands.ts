// Turns what a page sent into a Command, or says why it is none.
import * as z from 'zod';
import { UserError } from '../../../tools/errors/user-error.ts';
import { printable } from '../../../tools/errors/printable.ts';
import type { Command } from '../session/protocol.ts';

/** Room for a level file of 1 MiB in base64. A longer message closes its connection. */
export const LARGEST_MESSAGE_BYTES = 2 * 1024 * 1024;

const share = z.number().min(0).max(1);
const led = z.int().min(0).max(7);
const name = z.string().max(1000);
const breakpoint = z.object({ machine: name, ids: z.array(name).min(1).max(100) });

const LONGEST_JSON = 10_000;
const isShort = (data: unknown): boolean => JSON.stringify(data ?? 0).length <= LONGEST_JSON;
const TOO_LONG = `it is over ${LONGEST_JSON} characters of JSON`;
const event = z
  .looseObject({ type: name.min(1).refine((type) => type !== '*', 'give an event, not "*"') })
  .refine(isShort, TOO_LONG);
const control = z.enum([
  'up',
  'down',
  'left',
  'right',
  'press',
  'hold',
  'power-cycle',
  'power-cycle-held',
]);

const commandSchema: z.ZodType<Command> = z.discriminatedUnion('type', [
  z.object({ type: z.literal('tap'), control }),
  z.object({ type: z.literal('stick'), x: share, y: share }),
  z.object({ type: z.literal('button'), pressed: z.boolean() }),
  z.object({ type: z.literal('power'), on: z.boolean() }),
  z.object({ type: z.literal('matrix'), kind: z.enum(['max7219', 'ws2812']) }),
  z.object({ type: z.literal('point'), x: led, y: led }),
  z.object({ type: z.literal('pause'), paused: z.boolean() }),
  z.object({ type: z.literal('step') }),
  z.object({ type: z.literal('stepBack') }),
  z.object({ type: z.literal('showStep'), index: z.int().min(0) }),
  z.object({ type: z.literal('present') }),
  z.object({ type: z.literal('breakpoint'), breakpoint, on: z.boolean() }),
  z.object({ type: z.literal('speed'), factor: z.number().min(0.01).max(16) }),
  z.object({ type: z.literal('seek'), ms: z.number().min(0) }),
  z.object({ type: z.literal('fireTimer'), actor: name, event: name }),
  z.object({ type: z.literal('restart') }),
  z.object({ type: z.literal('scenario'), text: z.string() }),
  z.object({ type: z.literal('level'), fileName: name, base64: z.base64() }),
  z.object({ type: z.literal('removeLevel'), name }),
  z.object({ type: z.literal('send'), event }),
  z.object({ type: z.literal('pin'), name, value: share }),
  z.object({ type: z.literal('set'), part: name, control: name, value: z.number() }),
  z.object({ type: z.literal('type'), port: name, text: z.string().max(LONGEST_JSON) }),
  z.object({ type: z.literal('powerCycle') }),
  z.object({ type: z.literal('input'), input: z.unknown().refine(isShort, TOO_LONG).optional() }),
  z.object({
    ...{ type: z.literal('settle'), actor: name, hasFailed: z.boolean(), isNext: z.boolean() },
    value: z.unknown().refine(isShort, TOO_LONG).optional(),
  }),
  z.object({ type: z.literal('pick'), actors: z.array(name).max(2) }),
  z.object({ type: z.literal('inspect'), on: z.boolean() }),
  z.object({ type: z.literal('hideTicks'), on: z.boolean() }),
  z.object({ type: z.literal('hidden'), isHidden: z.boolean() }),
]);

const ignored = (reason: string): UserError =>
  new UserError(printable(`The simulator ignored a message: ${reason}.`));

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw ignored('it is not JSON');
  }
}

export function readCommand(text: string): Command {
  const result = commandSchema.safeParse(parseJson(text));
  if (result.success) return result.data;
  const [{ path, message }] = result.error.issues;
  throw ignored([...path, message].join(': '));
}
