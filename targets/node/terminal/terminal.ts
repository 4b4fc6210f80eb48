// Borrows the whole terminal, and gives it back as it was however the program ends.
import { emitKeypressEvents, type Key } from 'node:readline';
import { onExit } from 'signal-exit';
import { UserError } from '../../../tools/errors/user-error.ts';
import type { WindowSize } from './view.ts';

/** The alternate screen, with no cursor and no wrapping. */
const TAKE_SCREEN = '\x1b[?1049h\x1b[?25l\x1b[?7l';
const GIVE_SCREEN_BACK = '\x1b[0m\x1b[?7h\x1b[?25h\x1b[?1049l';
const CLEAR_SCREEN = '\x1b[2J';
const clearRow = (row: number): string => `\x1b[${row + 1};1H\x1b[2K`;

const HAS_JOB_CONTROL = process.platform !== 'win32';
const WHOLE_JOB = 0;

const { stdin, stdout } = process;

export function requireTerminal(): void {
  if (stdin.isTTY && stdout.isTTY && process.env.TERM !== 'dumb') return;
  throw new UserError(
    'play needs an interactive terminal, and there is none here. ' +
      'Start it in a terminal window, or play a scenario with "statecade run FILE".',
  );
}

export class Terminal {
  /** Bits of colour. Node takes NO_COLOR and FORCE_COLOR into account. */
  readonly colourDepth = stdout.getColorDepth();
  readonly #cleanUps: (() => void)[] = [];
  #shown: string[] = [];

  constructor(onKey: (key: Key) => void, onHangUp: () => void) {
    this.#cleanUps.push(onExit(() => this.#giveBack()));
    emitKeypressEvents(stdin);
    this.#listen(stdin, 'keypress', (_: string, key: Key) => {
      // In raw mode Ctrl-Z is a plain key, so do what the terminal would have done.
      if (HAS_JOB_CONTROL && key.ctrl && key.name === 'z') this.#suspend(WHOLE_JOB);
      else onKey(key);
    });
    this.#listen(stdin, 'end', onHangUp);
    this.#listen(stdin, 'error', onHangUp);
    this.#listen(stdout, 'resize', () => this.#clear());
    if (HAS_JOB_CONTROL) {
      this.#listen(process, 'SIGTSTP', this.#onStopSignal);
      this.#listen(process, 'SIGCONT', () => this.#take());
    }
    this.#take();
  }

  /** A terminal that does not know its size reports 0. */
  get size(): WindowSize {
    return { columns: stdout.columns || 80, rows: stdout.rows || 24 };
  }

  /** Rewrites only the lines that changed, so nothing flickers. */
  draw(lines: string[]): void {
    let output = '';
    for (let row = 0; row < Math.max(lines.length, this.#shown.length); row++) {
      if (lines[row] !== this.#shown[row]) output += clearRow(row) + (lines[row] ?? '');
    }
    this.#shown = lines;
    if (output) stdout.write(output);
  }

  close(): void {
    this.#giveBack();
    for (const cleanUp of this.#cleanUps.splice(0)) cleanUp();
    stdin.pause();
  }

  readonly #onStopSignal = (): void => this.#suspend(process.pid);

  #suspend(pid: number): void {
    this.#giveBack();
    // With no listener the signal stops this process, and `kill` returns once it is continued.
    process.off('SIGTSTP', this.#onStopSignal);
    process.kill(pid, 'SIGTSTP');
    process.on('SIGTSTP', this.#onStopSignal);
    this.#take();
  }

  #take(): void {
    // A shell resets the mode behind Node's back while the program is stopped.
    stdin.setRawMode(false).setRawMode(true);
    stdout.write(TAKE_SCREEN);
    this.#clear();
  }

  #giveBack(): void {
    stdout.write(GIVE_SCREEN_BACK);
    stdin.setRawMode(false);
  }

  #clear(): void {
    this.#shown = [];
    stdout.write(CLEAR_SCREEN);
  }

  #listen<Args extends unknown[]>(
    emitter: NodeJS.EventEmitter,
    event: string,
    listener: (...args: Args) => void,
  ): void {
    const untyped = listener as (...args: unknown[]) => void;
    emitter.on(event, untyped);
    this.#cleanUps.push(() => emitter.off(event, untyped));
  }
}
