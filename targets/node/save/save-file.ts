import { closeSync, fdatasyncSync, openSync, readSync, writeSync } from 'node:fs';
import { join } from 'node:path';
import envPaths from 'env-paths';
import { attempt, explain, isDiskFull } from '../../../tools/errors/file-error.ts';
import { FlashMemory } from '../flash-memory.ts';
import { isDamaged } from './entries.ts';
import { keepCopy, readImage, realPathOf, writeWhole } from './files.ts';
import { imageOf, LABEL } from './image.ts';
import { lock } from './lock.ts';

export const defaultSavePath = (): string =>
  join(envPaths('statecade', { suffix: '' }).data, 'statecade.save');

/**
 * Flash that lives in a file. It is written in place, as the chip is, so a killed process is
 * just a power cut, and a write that the disk refuses is just a write that did not take.
 */
export class SaveFile extends FlashMemory {
  /** Why the last failed write failed, and the fix. */
  problem: string | undefined;
  /** Where the file's bytes were kept, if it was damaged. */
  damagedCopy: string | undefined;
  #file: number | undefined;
  #unlock: (() => void) | undefined;

  /** Creates the file if there is none, and keeps other processes out until `close`. */
  constructor(readonly path: string) {
    super();
    attempt(`open the save file ${path}`, () => {
      // Read before anything is created, so that a stranger's file is refused without a trace.
      this.#load();
      try {
        this.#open();
      } catch (error) {
        this.close();
        if (!isDiskFull(error)) throw error;
        this.#report(error);
      }
    });
  }

  close(): void {
    if (this.#file !== undefined) closeSync(this.#file);
    this.#unlock?.();
    this.#file = this.#unlock = undefined;
  }

  protected override commit(at: number, data: Uint8Array): void {
    if (this.#file === undefined) return;
    const position = LABEL.length + at;
    try {
      for (let done = 0; done < data.length;) {
        done += writeSync(this.#file, data, done, data.length - done, position + done);
      }
      fdatasyncSync(this.#file);
    } catch (error) {
      this.#report(error);
    }
    // The store checks a write by reading it back, so show it what really reached the file.
    readSync(this.#file, this.bytes, at, data.length, position);
  }

  #load(): boolean {
    const flash = readImage(this.path);
    if (flash) this.bytes.set(flash);
    return !!flash;
  }

  #open(): void {
    const path = realPathOf(this.path);
    this.#unlock = lock(path);
    // Until the lock was taken, another process could still write.
    if (!this.#load()) writeWhole(path, imageOf(new FlashMemory()));
    if (isDamaged(this)) this.damagedCopy = keepCopy(`${path}.damaged`, imageOf(this));
    this.#file = openSync(path, 'r+');
  }

  #report(error: unknown): void {
    this.problem = `Could not save to ${this.path}: ${explain(error)}.`;
  }
}
