// What `monitor` and `sim --board` hook on to. The board never prints by itself, since that blocks
// on a port that nobody reads: the host defines these globals, and asks for what they collect.
// The names are quoted, so that they are not shortened.

type Tap = <Part>(part: Part, name?: string) => Part;

const board = global as Record<string, unknown>;

/** Lets the probe of `sim --board` stand in for a function. targets/pico/monitor/probe.ts has the names. */
export const tapped = (board['statecadeProbe'] ?? ((part: unknown) => part)) as Tap;

/** Whether it came of text on the port, such as a modem probe's `AT`. Espruino 2v26 names no file for that. */
export function wasTyped(error: unknown): boolean {
  const stack = String((error as Error | undefined)?.stack);
  return stack.startsWith('    at REPL') || (stack.startsWith(' at ') && !stack.includes(' in '));
}

export function keepError(error: unknown): void {
  board['statecadeError'] = [error, getTime()];
}

console.log =
  console.info =
  console.debug =
  console.warn =
  console.error =
    function () {
      // eslint-disable-next-line prefer-rest-params -- a rest parameter would cost bytes
      (board['statecadeLog'] as ((values: IArguments) => void) | undefined)?.(arguments);
    };
