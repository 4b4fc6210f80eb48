// The host's copy of a board's files. A power cut in any write to Storage can make Espruino erase it
// all at the next boot, so the copy is made first, and stays until the board is seen to be whole.
import { existsSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import { attempt } from '../../../tools/errors/file-error.ts';
import { UserError } from '../../../tools/errors/user-error.ts';
import { keepCopy, writeWhole } from '../../node/save/files.ts';
import { nameToShow, written, type BoardFile } from './board-storage.ts';

export interface Journal {
  /** The files that must outlast the change. */
  staying: BoardFile[];
  erasing: string[];
  writing: BoardFile[];
  /** The files that stay are being moved or written again, so a cut can damage any of them. */
  isMoving: boolean;
}

const FILES = z.array(
  z.object({
    name: z.string(),
    bytes: z.base64().transform((text) => Buffer.from(text, 'base64')),
    isStream: z.boolean().optional(),
  }),
);
const JOURNAL = z.object({
  staying: FILES,
  erasing: z.array(z.string()),
  writing: FILES,
  isMoving: z.boolean(),
});

const asText = (files: BoardFile[]): object[] =>
  files.map((file) => ({ ...file, bytes: Buffer.from(file.bytes).toString('base64') }));

export class Backup {
  readonly path: string;
  readonly #copies: string;

  constructor(folder: string, serial: string) {
    this.path = join(folder, `storage-${serial}.json`);
    this.#copies = join(folder, `replaced-${serial}`);
  }

  /** There is one only if a change was cut off. */
  read(): Journal | undefined {
    if (!existsSync(this.path)) return undefined;
    const text = attempt(`read ${this.path}`, () => readFileSync(this.path, 'utf8'));
    try {
      return JOURNAL.parse(JSON.parse(text));
    } catch (cause) {
      throw new UserError(
        `${this.path}, a copy of the board's files, is damaged. Move it away and run this again.`,
        { cause },
      );
    }
  }

  write({ staying, writing, ...rest }: Journal): void {
    const text = JSON.stringify({ ...rest, staying: asText(staying), writing: asText(writing) });
    attempt(`keep the board's files in ${this.path}`, () =>
      writeWhole(this.path, Buffer.from(text)),
    );
  }

  drop(): void {
    rmSync(this.path, { force: true });
  }

  /** Keeps for good a file that the board will not have, and gives its path. */
  setAside({ name, bytes, isStream }: BoardFile): string {
    const stem = join(this.#copies, nameToShow(name).replace(/[^\w.-]/g, '_'));
    return attempt(`keep a copy in ${this.#copies}`, () =>
      keepCopy(`${stem}.copy`, isStream ? written(bytes) : bytes),
    );
  }
}
