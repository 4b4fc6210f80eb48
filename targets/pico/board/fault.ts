import { UserError } from '../../../tools/errors/user-error.ts';

/** The program did something that a real chip forbids, or that the virtual board cannot judge. */
export class BoardFault extends UserError {
  constructor(part: string, problem: string) {
    super(`${part}: ${problem}`);
  }
}

export class OutOfMemory extends BoardFault {}

/** The program may be right: the emulator cannot tell. */
export class NotModelled extends BoardFault {}

export const hex = (value: number): string => `0x${value.toString(16).padStart(2, '0')}`;

const duration = (ns: number): string => {
  const [scale, unit] = ns >= 1e6 ? [1e6, 'ms'] : ns >= 1e3 ? [1e3, 'µs'] : [1, 'ns'];
  return `${Number((ns / scale).toPrecision(3))} ${unit}`;
};

/** Checks one line of a datasheet's timing table. */
export function requireTime(part: string, rule: string, ns: number, leastNs: number): void {
  if (ns >= leastNs) return;
  throw new BoardFault(
    part,
    `${rule} was ${duration(ns)}, but must be at least ${duration(leastNs)}. Wait longer there.`,
  );
}
