// The host's copy of a board's files. A power cut in any write to Storage can make Espruino erase it
// all at the next boot, so the copy is made first, and stays until the board is seen to be whole.
import * as z from 'zod/mini';
import { UserError } from '../../../tools/errors/user-error.ts';
import { fromBase64, toBase64 } from '../../node/bytes.ts';
import { nameToShow, written, type BoardFile } from './board-storage.ts';
import type { Backups } from './host.ts';

export interface Journal {
  /** The files that must outlast the change. */
  staying: BoardFile[];
  erasing: string[];
  writing: BoardFile[];
  /** The files that stay are being moved or written again, so a cut can damage any of them. */
  isMoving: boolean;
}

/** Files as JSON holds them. */
export const FILES = z.array(
  z.object({
    name: z.string(),
    bytes: z.codec(z.base64(), z.custom<Uint8Array>(), { decode: fromBase64, encode: toBase64 }),
    isStream: z.optional(z.boolean()),
  }),
);
const JOURNAL = z.object({
  staying: FILES,
  erasing: z.array(z.string()),
  writing: FILES,
  isMoving: z.boolean(),
});

/** Whether a backup of this name is one that lasts only until a flash is done. */
export const isOfCutFlash = (name: string): boolean =>
  /^(storage-\w*\.json|flashing-\w*\.save)$/.test(name);

export class Backup {
  readonly #name: string;

  constructor(
    private readonly backups: Backups,
    private readonly serial: string,
  ) {
    this.#name = `storage-${serial}.json`;
  }

  /** There is one only if a change was cut off. */
  async read(): Promise<Journal | undefined> {
    const bytes = await this.backups.read(this.#name);
    try {
      return bytes && JOURNAL.parse(JSON.parse(new TextDecoder().decode(bytes)));
    } catch (cause) {
      throw new UserError(
        `${this.backups.placeOf(this.#name)}, a copy of the board's files, is damaged. Move it away and try again.`,
        { cause },
      );
    }
  }

  write(journal: Journal): Promise<void> {
    const text = JSON.stringify(z.encode(JOURNAL, journal));
    return this.backups.write(this.#name, new TextEncoder().encode(text));
  }

  drop(): Promise<void> {
    return this.backups.remove(this.#name);
  }

  /** Keeps for good a file that the board will not have, and gives its place. */
  setAside({ name, bytes, isStream }: BoardFile): Promise<string> {
    const stem = `replaced-${this.serial}/${nameToShow(name).replace(/[^\w.-]/g, '_')}.copy`;
    return this.backups.keep(stem, isStream ? written(bytes) : bytes);
  }
}
