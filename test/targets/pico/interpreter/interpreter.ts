// The real Espruino, on Linux or on an emulator: give it Storage files, and get what it printed.
import { execFileSync, spawn } from 'node:child_process';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import {
  EmulatedBoard,
  OPEN_CONSOLE as OPEN_WATCH,
} from '../../../../targets/banglejs2/board/emulator/board.ts';
import type { Emulator } from '../../../../targets/banglejs2/board/emulator/file.ts';
import { FirmwareBoard } from '../../../../targets/pico/board/firmware/board.ts';
import type { FirmwareImage } from '../../../../targets/pico/board/firmware/image.ts';
import { writeStorage } from '../../../../targets/pico/board/firmware/storage.ts';
import type { StorageFile } from '../../../../targets/pico/build/storage.ts';
import { WIRING } from '../board/virtual/programs.ts';

export interface Interpreter {
  /** Code for it is built with `unicode`. */
  hasUnicode?: boolean;
  /** What it gets wrong and no board does, so that code which names it is left out. */
  ownFault?: RegExp;
  /** Boots from these files, and returns the output up to the first line that matches `until`. */
  boot(files: readonly StorageFile[], until: RegExp): Promise<string[]>;
}

const FAILURE = /^(?!.*@\[).*(Uncaught|Execution Interrupted|interpreter error|ERROR|Out of mem)/is;
const SILENCE_MS = 60_000;
/** Time for the rest of an error's message to arrive. */
const LAST_WORDS_MS = 150;

/** On the emulated board's own clock. */
const PATIENCE_MS = 10_000;
const pause = (seconds: number): string =>
  `(function (until) { while (getTime() < until); })(getTime() + ${seconds});`;
/**
 * The console is in limbo for a second unless it is moved. USB loses output until it is configured,
 * and again from the first turn of the event loop until the host's next frame.
 */
const OPEN_CONSOLE = `USB.setConsole(true); ${pause(0.01)}
  setTimeout(function () { ${pause(0.002)} }, 0);`;

export const textFile = (name: string, text: string): StorageFile => ({
  name,
  bytes: Buffer.from(text, 'latin1'),
});

function failure(lines: string[], until: RegExp, errors = ''): Error {
  const at = lines.findIndex((line) => FAILURE.test(line));
  const output = lines.slice(at < 0 ? -5 : at).slice(0, 12);
  const cause = at < 0 ? `stopped before printing ${until}` : 'failed';
  return new Error(`Espruino ${cause}:\n${output.join('\n')}\n${errors}`);
}

function listen(command: string, cwd: string, until: RegExp): Promise<string[]> {
  return new Promise((succeed, fail) => {
    const child = spawn(command, { cwd });
    const lines: string[] = [];
    let partial = '';
    let errors = '';
    let finished = false;
    let hasFailed = false;
    const stop = (): boolean => child.kill('SIGKILL');
    let timer = setTimeout(stop, SILENCE_MS);

    child.stderr.on('data', (text: Buffer) => (errors += text.toString()));
    child.stdout.setEncoding('latin1').on('data', (text: string) => {
      const arrived = (partial + text).split(/\r?\n/);
      partial = arrived.pop() ?? '';
      for (const line of arrived) {
        if (finished) return;
        if (!hasFailed && FAILURE.test(line)) {
          hasFailed = true;
          clearTimeout(timer);
          timer = setTimeout(stop, LAST_WORDS_MS);
        }
        lines.push(line);
        if (hasFailed) continue;
        timer.refresh();
        if ((finished = until.test(line))) stop();
      }
    });
    child.on('error', (error) => fail(new Error(`Could not start ${command}: ${error.message}`)));
    child.on('close', () => {
      clearTimeout(timer);
      if (finished) succeed(lines);
      else fail(failure(lines, until, errors));
    });
  });
}

async function inTemporaryFolder<T>(work: (folder: string) => Promise<T>): Promise<T> {
  const folder = await mkdtemp(join(tmpdir(), 'statecade-espruino-'));
  try {
    return await work(folder);
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}

/** Its flash is a file in its working folder. One run fills Storage, and the next boots from it. */
export const linuxInterpreter = (binary: string): Interpreter => ({
  hasUnicode: true,
  boot: (files, until) =>
    inTemporaryFolder(async (folder) => {
      const writes = files.map(({ name, bytes }) => {
        const base64 = Buffer.from(bytes).toString('base64');
        return `require('Storage').write(${JSON.stringify(name)}, atob('${base64}'));`;
      });
      await writeFile(join(folder, 'install.js'), writes.join('\n'));
      execFileSync(resolve(binary), ['install.js'], { cwd: folder, timeout: SILENCE_MS });
      return listen(resolve(binary), folder, until);
    }),
});

export const firmwareInterpreter = (image: FirmwareImage): Interpreter => ({
  async boot(files, until) {
    const board = new FirmwareBoard({ image, wiring: WIRING, usb: true });
    const lines: string[] = [];
    let partial = '';
    let isOver = false;
    board.on('text', (text) => {
      const arrived = (partial + text).split(/\r?\n/);
      partial = arrived.pop() ?? '';
      lines.push(...arrived);
      isOver ||= arrived.some((line) => until.test(line) || FAILURE.test(line));
    });
    try {
      // Espruino runs .boot0 before .bootcde.
      writeStorage(board.flash, [textFile('.boot0', OPEN_CONSOLE), ...files]);
      board.powerOn();
      board.run(PATIENCE_MS, () => isOver);
      if (isOver && !lines.some((line) => FAILURE.test(line))) {
        return lines.slice(0, lines.findIndex((line) => until.test(line)) + 1);
      }
      board.run(LAST_WORDS_MS);
      throw failure(lines, until);
    } finally {
      board.close();
    }
  },
});

/** It is given here, since tests that are skipped have none. */
export const watchInterpreter = (emulator: () => Emulator): Interpreter => ({
  hasUnicode: true,
  ownFault: /Float64Array/,
  async boot(files, until) {
    let text = '';
    const board = new EmulatedBoard(emulator(), { onText: (more) => (text += more) });
    const printed = () => text.split(/\r?\n/).slice(0, -1);
    const endIn = (lines) => lines.findIndex((line) => until.test(line) || FAILURE.test(line));
    // A test may do far more at once than a program on a watch would.
    board.hardware.patience = 4;
    board.install([textFile('.boot0', OPEN_WATCH), ...files]);
    try {
      board.powerOn();
      while (endIn(printed()) < 0 && board.chip.wakeAt <= PATIENCE_MS)
        board.advance(board.chip.wakeAt - board.hardware.ms);
    } catch (error) {
      throw failure(printed(), until, error.message);
    }
    const lines = printed().slice(0, endIn(printed()) + 1);
    if (lines.length && !FAILURE.test(lines.at(-1))) return lines;
    throw failure(printed(), until);
  },
});
