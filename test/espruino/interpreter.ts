// The real Espruino, on Linux or under QEMU: give it Storage files, and get what it printed.
import { execFileSync, spawn } from 'node:child_process';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { SECTOR_ADDRESS, SECTOR_BYTES } from '../../drivers/save/store.ts';
import type { StorageFile } from '../../targets/pico/build/storage.ts';

export interface Interpreter {
  kind: 'linux' | 'qemu';
  /** Boots from these files, and returns the output up to the first line that matches `until`. */
  boot(files: readonly StorageFile[], until: RegExp): Promise<string[]>;
}

/** The program on the interpreter threw, ran out of memory or hung. */
export class InterpreterError extends Error {}

const FAILURE = /^(?!.*@\[).*(Uncaught|Execution Interrupted|interpreter error|ERROR|Out of mem)/is;
const SILENCE_MS = 60_000;
/** Time for the rest of an error's message to arrive. */
const LAST_WORDS_MS = 150;

const QEMU_STORAGE_ADDRESS = 0x080c0000;
const QEMU_STORAGE_BYTES = 256 * 1024;
const FILE_HEADER_BYTES = 32;

/** Under QEMU, a file of this name goes into the extra sector instead of Storage. */
export const SECTOR_FILE = 'sector';

export const textFile = (name: string, text: string): StorageFile => ({
  name,
  bytes: Buffer.from(text, 'latin1'),
});

function listen(command: string, args: string[], cwd: string, until: RegExp): Promise<string[]> {
  return new Promise((succeed, fail) => {
    const child = spawn(command, args, { cwd });
    const lines: string[] = [];
    let partial = '';
    let errors = '';
    let finished = false;
    let failedAt: number | undefined;
    const stop = (): boolean => child.kill('SIGKILL');
    let timer = setTimeout(stop, SILENCE_MS);

    child.stderr.on('data', (text: Buffer) => (errors += text.toString()));
    child.stdout.setEncoding('latin1').on('data', (text: string) => {
      const arrived = (partial + text).split(/\r?\n/);
      partial = arrived.pop() ?? '';
      for (const line of arrived) {
        if (finished) return;
        if (failedAt === undefined && FAILURE.test(line)) {
          failedAt = lines.length;
          clearTimeout(timer);
          timer = setTimeout(stop, LAST_WORDS_MS);
        }
        lines.push(line);
        if (failedAt !== undefined) continue;
        timer.refresh();
        if ((finished = until.test(line))) stop();
      }
    });
    child.on('error', (error) => fail(new Error(`Could not start ${command}: ${error.message}`)));
    child.on('close', () => {
      clearTimeout(timer);
      if (finished) return succeed(lines);
      const output = lines.slice(failedAt ?? -5).slice(0, 12);
      const cause = failedAt === undefined ? `stopped before printing ${until}` : 'failed';
      fail(new InterpreterError(`Espruino ${cause}:\n${output.join('\n')}\n${errors}`));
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
  kind: 'linux',
  boot: (files, until) =>
    inTemporaryFolder(async (folder) => {
      const writes = files.map(({ name, bytes }) => {
        const base64 = Buffer.from(bytes).toString('base64');
        return `require('Storage').write(${JSON.stringify(name)}, atob('${base64}'));`;
      });
      await writeFile(join(folder, 'install.js'), writes.join('\n'));
      execFileSync(resolve(binary), ['install.js'], { cwd: folder, timeout: SILENCE_MS });
      return listen(resolve(binary), [], folder, until);
    }),
});

/** Each file is its size, its name and its bytes, padded to a whole number of words. */
function storageImage(files: readonly StorageFile[]): Buffer {
  const image = Buffer.alloc(QEMU_STORAGE_BYTES, 0xff);
  let at = 0;
  for (const { name, bytes } of files) {
    if (at + FILE_HEADER_BYTES + bytes.length > image.length) {
      throw new Error(`${name} does not fit the firmware's Storage. Play a shorter scenario.`);
    }
    image.fill(0, at, at + FILE_HEADER_BYTES).writeUInt32LE(bytes.length, at);
    image.write(name, at + 4, 'latin1');
    image.set(bytes, at + FILE_HEADER_BYTES);
    at += FILE_HEADER_BYTES + Math.ceil(bytes.length / 4) * 4;
  }
  return image;
}

/** With `countInstructions`, the chip's timers tick once for each instruction. */
export const qemuInterpreter = (firmware: string, countInstructions = false): Interpreter => ({
  kind: 'qemu',
  boot: (files, until) =>
    inTemporaryFolder(async (folder) => {
      const sector = files.find(({ name }) => name === SECTOR_FILE);
      await writeFile(
        join(folder, 'storage.bin'),
        storageImage(files.filter((file) => file !== sector)),
      );
      await writeFile(
        join(folder, 'sector.bin'),
        sector?.bytes ?? Buffer.alloc(SECTOR_BYTES, 0xff),
      );
      const args = [
        ...['-M', 'netduinoplus2', '-display', 'none', '-monitor', 'none', '-serial', 'stdio'],
        ...['-kernel', resolve(firmware)],
        ...['-device', `loader,file=storage.bin,addr=${QEMU_STORAGE_ADDRESS}`],
        ...['-device', `loader,file=sector.bin,addr=${SECTOR_ADDRESS}`],
        ...(countInstructions ? ['-icount', 'shift=0,sleep=off'] : []),
      ];
      return listen('qemu-system-arm', args, folder, until);
    }),
});
