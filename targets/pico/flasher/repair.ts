// Puts a board's files back after a flash or an upload that was cut off.
import { READY_FILE } from '../../../tools/compiler/espruino/split/files.ts';
import { areSame } from '../../node/bytes.ts';
import { footprint } from '../build/storage.ts';
import type { Backup, Journal } from './backup.ts';
import {
  checkFiles,
  eraseFile,
  ERASED,
  isIn,
  isSound,
  nameToShow,
  readFile,
  STORAGE,
  takeInventory,
  writeFile,
  written,
  type BoardFile,
} from './board-storage.ts';
import { PROGRAMS } from '../build/seal.ts';
import type { Repl } from './repl.ts';

/** Erasing a file clears the bits of this many characters of its name. */
const CLEARED_CHARACTERS = 4;
/** Nothing runs until what it needs is there. */
const LAST = [...PROGRAMS, READY_FILE];

/** A write only clears bits, so one that is cut off leaves some of them set. */
const isPartOf = (part: Uint8Array, whole: Uint8Array): boolean =>
  part.length === whole.length &&
  !areSame(part, whole) &&
  whole.every((byte, at) => (byte & part[at]) === byte);

const isHalfErased = (name: string, erased: string): boolean =>
  name.slice(CLEARED_CHARACTERS) === erased.slice(CLEARED_CHARACTERS) &&
  [...name].every((char, at) => !(char.charCodeAt(0) & ~erased.charCodeAt(at))) &&
  name !== erased;

/** As a log is by its program. */
function isAddedTo(before: Uint8Array, now: Uint8Array): boolean {
  const start = written(before);
  return areSame(start, now.subarray(0, start.length)) && (now[start.length] ?? ERASED) !== ERASED;
}

/** Writes all of Storage anew, which is the only cure for a torn header or a half-erased page. */
export async function rebuild(repl: Repl, files: BoardFile[]): Promise<void> {
  await repl.ask(`${STORAGE}.eraseAll()`);
  for (const file of files.toSorted((a, b) => LAST.indexOf(a.name) - LAST.indexOf(b.name)))
    await writeFile(repl, file);
}

interface Verdict {
  /** What the board should hold, with its own files first. */
  files: BoardFile[];
  /** Those of them that come from the backup. */
  restored: BoardFile[];
  /** What the change left half done. */
  remains: BoardFile[];
  /** The other version of each file that has two. */
  outdated: BoardFile[];
}

function judge({ staying, erasing, writing, isMoving }: Journal, found: BoardFile[]): Verdict {
  const among = (files: BoardFile[], name: string): BoardFile | undefined =>
    files.find((file) => file.name === name);
  const remains = found.filter(({ name, bytes }) => {
    const planned = among(writing, name);
    if (planned) return isPartOf(bytes, planned.bytes);
    return !among(staying, name) && erasing.some((erased) => isHalfErased(name, erased));
  });
  // Files are written only after the move, so if one is there, another computer has done the job since.
  const mayBeDamaged = isMoving && !writing.some(({ name }) => among(found, name));
  const restored: BoardFile[] = [];
  const outdated: BoardFile[] = [];
  for (const before of staying) {
    const now = among(found, before.name);
    if (!now) restored.push(before);
    else if (areSame(before.bytes, now.bytes) || isAddedTo(before.bytes, now.bytes)) continue;
    else if (mayBeDamaged && (now.isStream || now.bytes.length === before.bytes.length)) {
      restored.push(before);
      outdated.push(now);
    } else outdated.push(before);
  }
  const own = found.filter((file) => !remains.includes(file) && !among(restored, file.name));
  return { files: [...own, ...restored], restored, remains, outdated };
}

/** The parts of a stream are 4 KB or less, and each has a header. */
const roomFor = ({ bytes, isStream }: BoardFile): number =>
  footprint(bytes.length) + (isStream ? Math.floor(bytes.length / 4096) * footprint(0) : 0);

export async function repair(
  repl: Repl,
  backup: Backup,
  tell: (news: string) => void,
): Promise<void> {
  const journal = await backup.read();
  if (!journal) return;
  await repl.stop();
  const inventory = await takeInventory(repl);
  const found: BoardFile[] = [];
  for (const name of inventory.keys()) {
    const known = journal.staying.find((file) => file.name === name && isIn(inventory, file));
    found.push(known ?? (await readFile(repl, inventory, name)));
  }
  const { files, restored, remains, outdated } = judge(journal, found);
  for (const file of outdated) {
    tell(
      `${nameToShow(file.name)} has two versions since the cut. The one that the board will not have is in ${await backup.setAside(file)}.`,
    );
  }
  let room = await repl.ask<number>(`${STORAGE}.getStats().totalBytes`);
  const staying: BoardFile[] = [];
  for (const file of files) {
    if (restored.includes(file) && roomFor(file) > room) {
      tell(
        `${nameToShow(file.name)} no longer fits on the board. It is in ${await backup.setAside(file)}.`,
      );
      continue;
    }
    room -= roomFor(file);
    staying.push(file);
  }
  const back = restored.filter((file) => staying.includes(file));

  if (back.length || !(await isSound(repl))) {
    await backup.write({ ...journal, staying, writing: [], isMoving: true });
    await rebuild(repl, staying);
    await checkFiles(repl, staying);
  } else {
    const names = remains.map(({ name }) => name);
    await backup.write({
      ...journal,
      staying,
      erasing: [...journal.erasing, ...names],
      isMoving: false,
    });
    for (const name of names) await eraseFile(repl, name);
  }
  await backup.drop();
  if (back.length)
    tell(
      `An earlier run was cut off. Put back: ${back.map(({ name }) => nameToShow(name)).join(', ')}.`,
    );
  await repl.restart('load');
}
