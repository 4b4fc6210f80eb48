// Starts a board's program, and finds out whether it is running.
import { fromBytes } from '../../../tools/compiler/espruino/bytes.ts';
import type { CodeMap } from '../../../tools/compiler/locations/source-map.ts';
import { translateError } from '../../../tools/compiler/locations/translate.ts';
import { printable } from '../../../tools/errors/printable.ts';
import { textOnBoard } from '../../../tools/errors/thrown.ts';
import { UserError } from '../../../tools/errors/user-error.ts';
import { sleep } from './host.ts';
import type { Repl } from './repl.ts';

/** Long enough for first timers and promises to fail. */
const WATCH_SECONDS = 0.5;
const POLL_MS = 100;
const MOST_LINES = 30;
/** How the firmware begins to print an error. */
const ERROR = /^(Uncaught |New interpreter error: .*\bMEMORY\b|Execution Interrupted)/;
const NO_MEMORY = 'The board ran out of memory.';

export interface Program {
  /** An expression for what the program says of itself, which gives nothing unless it has started. */
  state: string;
  /** An expression for a list that holds the error that it has caught, if any. */
  caught: string;
  map?: CodeMap;
  /** The name on the board of the file that `map` is for. */
  name: string;
}

async function watch(repl: Repl): Promise<void> {
  const now = (): Promise<number> => repl.ask<number>('getTime()');
  // The program may set the clock.
  for (const began = await now(); Math.abs((await now()) - began) < WATCH_SECONDS;)
    await sleep(POLL_MS);
}

/** Gives the program's state, or throws the board's own reason why it does not run. */
export async function startProgram(
  repl: Repl,
  { state, caught, map, name }: Program,
): Promise<string> {
  const printed: string[] = [];
  const printedError = (): string => {
    const first = printed.findIndex((line) => ERROR.test(line));
    return first < 0 ? '' : printed.slice(first, first + MOST_LINES).join('\n');
  };
  let reason: string;
  // Reading the flags clears those that an earlier program left.
  await repl.ask('E.getErrorFlags()');
  repl.onPrint = (line) => printed.push(line);
  try {
    await repl.restart('load');
    await watch(repl);
    const [found, thrown, flags] = await repl.ask<[string | null, string | null, string[]]>(
      `[${state},(c=>c&&btoa(${textOnBoard('c[0]')}+'\\n'+(c[0]&&c[0].stack||'')))(${caught}),E.getErrorFlags()]`,
    );
    reason = flags.includes('MEMORY') ? NO_MEMORY : printedError() || atob(thrown || '');
    if (found && !reason) return found;
  } catch (error) {
    // A board that has no memory left cannot answer.
    reason = printedError();
    if (!reason) throw error;
  } finally {
    repl.onPrint = undefined;
  }
  const text = fromBytes(reason.trim());
  const lines = (map ? translateError(text, map, name) : text).split(/\r?\n/).map(printable);
  throw new UserError(
    `The upload is whole, but the program did not start. ${text ? `The board says:\n${lines.join('\n')}` : 'The board gives no reason.'}`,
  );
}
