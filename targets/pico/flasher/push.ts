import type { Entries } from '../../../drivers/save/record.ts';
import { SPARE_FILE } from '../../../drivers/save/store.ts';
import { spareFileOf } from '../../node/flash-memory.ts';
import { overrule } from '../../node/save/entries.ts';
import { UserError } from '../../../tools/errors/user-error.ts';
import { readSave } from './board-save.ts';
import { checkFiles, writeBytes } from './board-storage.ts';
import type { Repl } from './repl.ts';

const CHUNK_BYTES = 256;

/** One more record in the spare log, so that a cut leaves the old save or the new, as in play. */
export async function pushSave(repl: Repl, entries: Entries): Promise<void> {
  await repl.stop();
  const { memory, hasSpare } = await readSave(repl);
  const before = spareFileOf(memory);
  if (!hasSpare || !overrule(memory, entries)) {
    await repl.restart('load');
    throw new UserError(
      "The board's save file is missing or full. Flash the console, and then try again.",
    );
  }
  const after = spareFileOf(memory);
  const differs = (byte: number, at: number): boolean => byte !== before[at];
  const end = after.findLastIndex(differs) + 1;
  for (let at = after.findIndex(differs); at < end; at += CHUNK_BYTES) {
    await writeBytes(repl, SPARE_FILE, after.subarray(at, Math.min(at + CHUNK_BYTES, end)), at);
  }
  await checkFiles(repl, [{ name: SPARE_FILE, bytes: after }]);
  await repl.restart('load');
}
