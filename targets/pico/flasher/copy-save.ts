// Copies a save from a board or to one, and loses no scores on the way.
import type { Entries } from '../../../drivers/save/record.ts';
import { UserError } from '../../../tools/errors/user-error.ts';
import { FlashMemory } from '../../node/flash-memory.ts';
import {
  describeDamage,
  entriesOf,
  isDamaged,
  isTooNew,
  saveAll,
  wouldLose,
} from '../../node/save/entries.ts';
import { imageOf } from '../../node/save/image.ts';
import { copiedOver } from '../../node/save/owners.ts';
import { BOARDS_SAVE, readSave } from './board-save.ts';
import { withBoard, type BoardOptions } from './connect.ts';
import { OptionError, type Backups, type User } from './host.ts';
import { pushSave } from './push.ts';
import type { Repl } from './repl.ts';

export interface CopyOptions extends BoardOptions, User {
  /** The save file's name, after which the backups of what is replaced are called. */
  name: string;
  backups: Backups;
}

export function understood(memory: FlashMemory): FlashMemory {
  if (!isTooNew(memory)) return memory;
  throw new UserError('The save is in a newer format, and was left as it is. Update Statecade.');
}

export const saveOnBoard = async (repl: Repl): Promise<FlashMemory> =>
  understood((await readSave(repl)).memory);

/** A new save file that holds them. */
export function imageWith(entries: Entries): Uint8Array<ArrayBuffer> {
  const memory = new FlashMemory();
  if (saveAll(memory, entries)) return imageOf(memory);
  throw new UserError('The scores and settings do not fit a save file, so nothing was changed.');
}

/** What `where` is to hold once it has the copy. Asks before anything would be lost, and keeps that. */
export async function merge(
  old: Entries,
  copied: Entries,
  where: string,
  { agrees, backups, name, onNews }: CopyOptions,
): Promise<Entries> {
  const next = copiedOver(old, copied);
  if (!wouldLose(old, next)) return next;
  if (!(await agrees(`${where} holds other scores or settings. Replace them?`))) {
    throw new OptionError(
      `${where} holds other scores or settings, which are left as they are.`,
      'Add --yes to replace them.',
    );
  }
  const kept = await backups.keep(`${name}.replaced`, imageWith(old));
  onNews?.(`What is replaced is kept in ${kept}.`);
  return next;
}

export async function copyFromBoard(options: BoardOptions & User): Promise<Entries> {
  const memory = await withBoard(options, saveOnBoard);
  if (isDamaged(memory)) options.onWarning?.(describeDamage(BOARDS_SAVE));
  const entries = entriesOf(memory);
  if (Object.keys(entries).length) return entries;
  throw new UserError('The board has no save, so there is nothing to copy.');
}

export function copyToBoard(memory: FlashMemory, options: CopyOptions): Promise<void> {
  return withBoard(options, async (repl) => {
    const old = await saveOnBoard(repl);
    if (isDamaged(old)) {
      const copy = await options.backups.keep(`${options.name}.board.damaged`, imageOf(old));
      options.onWarning?.(describeDamage(BOARDS_SAVE, copy));
    }
    await pushSave(repl, await merge(entriesOf(old), entriesOf(memory), 'The board', options));
  });
}
