import { CommanderError } from 'commander';
import { explain, systemCodeOf } from '../../tools/errors/file-error.ts';
import { InjectedFault } from '../../tools/errors/injected-fault.ts';
import { printable } from '../../tools/errors/printable.ts';
import { isError, textOfThrown } from '../../tools/errors/thrown.ts';
import { UserError } from '../../tools/errors/user-error.ts';
import { createProgram } from './program.ts';
import { showBuildProgress } from './progress.ts';

const FAILED = 1;
const WRONG_USAGE = 2;

function describe(error: unknown): string {
  if (error instanceof UserError) {
    const failure = 'failure' in error ? error.failure : error.cause;
    const { stack } = Object(process.env.STATECADE_DEBUG && failure) as Partial<Error>;
    return stack ? `${error.message}\n${stack}` : error.message;
  }
  if (error instanceof Error && process.env.STATECADE_DEBUG) return error.stack ?? error.message;
  const failure = `The program failed: ${textOfThrown(error)}`;
  if (!isError(error)) return printable(failure);
  return `${failure}\nSet STATECADE_DEBUG=1 and run it again for the stack trace.`;
}

function report(error: unknown): void {
  if (error instanceof CommanderError) {
    // Commander has printed its own message, or the help that was asked for.
    process.exitCode = error.exitCode && WRONG_USAGE;
  } else {
    process.stderr.write(`error: ${describe(error)}\n`);
    process.exitCode = FAILED;
  }
}

/** An error that a user's game or machine threw gets its file and line. */
async function withUsersPlace(error: unknown): Promise<unknown> {
  const hasPlace = error instanceof UserError && !(error instanceof InjectedFault);
  if (error instanceof CommanderError || hasPlace) return error;
  return (await import('../node/program/evaluate.ts')).asMistake(error);
}

export async function main(argv: string[]): Promise<void> {
  process.stdout.on('error', (error) => {
    // A reader such as `head` leaves once it has seen enough. The work still decides the exit code.
    if (systemCodeOf(error) === 'EPIPE') return;
    report(new UserError(`Cannot print: ${explain(error)}.`));
    process.exit();
  });
  // There is nowhere left to report this.
  process.stderr.on('error', () => {});
  showBuildProgress();
  await createProgram()
    .parseAsync(argv)
    .catch(async (error: unknown) => report(await withUsersPlace(error)));
}
