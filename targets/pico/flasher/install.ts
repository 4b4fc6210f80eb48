// Changes the files in a board's Storage, for `flash` and `upload`, and loses no other on the way.
import { UserError } from '../../../tools/errors/user-error.ts';
import { count, roomFor, type StorageFile } from '../build/storage.ts';
import { Backup } from './backup.ts';
import {
  checkFiles,
  eraseFile,
  footprintOf,
  holdsAny,
  isIn,
  isSound,
  nameToShow,
  readFile,
  STORAGE,
  takeInventory,
  writeFile,
  type BoardFile,
  type Inventory,
} from './board-storage.ts';
import { withBoard, type BoardOptions } from './connect.ts';
import { OptionError, type Backups, type User } from './host.ts';
import { PROGRAMS } from '../build/seal.ts';
import { isUploaded } from './ownership.ts';
import { rebuild, repair } from './repair.ts';
import type { Repl } from './repl.ts';

export interface InstallOptions extends BoardOptions, User {
  /** Where the board's files are kept while it could lose them. */
  backups: Backups;
  onProgress: (share: number) => void;
}

const MOST_NAMED = 8;

const listed = (names: string[]): string => names.map(nameToShow).join(', ');

export class Installer {
  /** Files that go from the board, and of which the user gets a copy. */
  readonly #agreed: string[] = [];

  private constructor(
    readonly repl: Repl,
    readonly serial: string,
    /** As it was before the program was stopped. */
    readonly inventory: Inventory,
    private readonly backup: Backup,
    private readonly options: InstallOptions,
  ) {}

  /** Does `work` on a board, once it has back what an earlier run may have cost it. */
  static on<T>(options: InstallOptions, work: (installer: Installer) => Promise<T>): Promise<T> {
    return withBoard(options, async (repl, serial) => {
      const backup = new Backup(options.backups, serial);
      await repair(repl, backup, (news) => options.onNews?.(news));
      return work(new Installer(repl, serial, await takeInventory(repl), backup, options));
    });
  }

  /** Throws unless the user lets these files go. `problem` says why they have to. */
  async askAbout(names: string[], problem: string, verb = 'replace'): Promise<void> {
    if (!names.length) return;
    const them = `${verb} ${names.length > 1 ? 'them' : 'it'}`;
    const question = `${problem}. ${them[0].toUpperCase()}${them.slice(1)}?`;
    if (!(await this.options.agrees(question)))
      throw new OptionError(`${problem}. Nothing was changed.`, `Add --yes to ${them}.`);
    this.#agreed.push(...names);
  }

  /** For a file that is about to be replaced. */
  keepCopyOf(name: string): void {
    this.#agreed.push(name);
  }

  /**
   * Throws unless `needed` bytes will be free once `leaving` has gone. It may offer to remove our own
   * modules, but not those that are `wanted`.
   */
  async checkRoom(
    needed: number,
    leaving: string[],
    advice = '',
    wanted: string[] = [],
  ): Promise<void> {
    const { repl, inventory } = this;
    const sizeOf = (name: string): number => footprintOf(inventory, name);
    const others = [...inventory.keys()]
      .filter((name) => !leaving.includes(name))
      .sort((a, b) => sizeOf(b) - sizeOf(a));
    const total = await repl.ask<number>(`${STORAGE}.getStats().totalBytes`);
    const lack = others.reduce((sum, name) => sum + sizeOf(name), needed - total);
    if (lack <= 0) return;

    const ours: string[] = [];
    let left = lack;
    // Once a machine has gone, the modules that it required may be spare too.
    for (let known = -1; known < ours.length;) {
      known = ours.length;
      for (const name of others.filter((it) => !ours.includes(it) && !wanted.includes(it))) {
        const staying = others.filter((it) => it !== name && !ours.includes(it));
        if (left <= 0 || !(await this.#isSpareModule(name, staying))) continue;
        ours.push(name);
        left -= sizeOf(name);
      }
    }
    const short = `Storage is ${count(lack)} bytes short`;
    if (left <= 0)
      return this.askAbout(
        ours,
        `${short}, and holds ${listed(ours)} from an earlier upload`,
        'remove',
      );
    const sizes = others
      .slice(0, MOST_NAMED)
      .map((it) => `${nameToShow(it)} (${count(sizeOf(it))})`);
    if (others.length > MOST_NAMED) sizes.push(`${others.length - MOST_NAMED} more`);
    throw new UserError(
      needed > total
        ? `This takes ${count(needed)} bytes, and the board's Storage has ${count(total)}. Nothing was changed.`
        : `${short}, so nothing was changed. These take the room: ${sizes.join(', ')}. In the ` +
            `Espruino Web IDE's Storage, download and delete those that you can spare.${advice}`,
    );
  }

  /** One that `upload` wrote, and that no program or module which stays asks for. */
  async #isSpareModule(name: string, staying: string[]): Promise<boolean> {
    if (PROGRAMS.includes(name) || !(await isUploaded(this.repl, this.inventory, name)))
      return false;
    for (const file of staying) {
      // A program may be tokenised, which leaves no quotes.
      const forms = PROGRAMS.includes(file)
        ? [name]
        : [...'"\'`'].map((quote) => `require(${quote}${name}${quote}`);
      if (await holdsAny(this.repl, file, forms)) return false;
    }
    return true;
  }

  /** Stops the program. It is started again if `prepare`, which must leave the board as it is, fails. */
  async stopFor<T>(prepare: () => Promise<T>): Promise<T> {
    await this.repl.stop();
    return this.#orResume(prepare);
  }

  async #orResume<T>(prepare: () => Promise<T>): Promise<T> {
    try {
      return await prepare();
    } catch (error) {
      await this.repl.restart('load').catch(() => {});
      throw error;
    }
  }

  /**
   * Gives the stopped board `files`, and erases `leaving` and what was agreed. The last file is erased
   * first and written last, so that a program which needs it never runs on a mix of old and new.
   */
  async put(files: StorageFile[], leaving: string[]): Promise<void> {
    const { repl, backup, options } = this;
    const inventory = await takeInventory(repl);
    const last = files.at(-1)!;
    const same = files.filter((file) => isIn(inventory, file));
    const going = [...files.map(({ name }) => name), ...leaving, ...this.#agreed].filter(
      (name) => inventory.has(name) && !same.some((file) => file.name === name),
    );
    if (same.length === files.length && !going.length) return;

    const writing = files.filter((file) => !same.includes(file) || file === last);
    // Another program starts without the last file, so programs go next.
    const programs = going.filter((name) => PROGRAMS.includes(name));
    const erasing = [...new Set([last.name, ...programs, ...going])];
    const staying: BoardFile[] = [];
    const journal = { staying, erasing, writing, isMoving: false };
    await this.#orResume(async () => {
      for (const name of inventory.keys()) {
        if (!erasing.includes(name))
          staying.push(
            same.find((it) => it.name === name) ?? (await readFile(repl, inventory, name)),
          );
        else if (this.#agreed.includes(name)) {
          const copy = await backup.setAside(await readFile(repl, inventory, name));
          options.onNews?.(`A copy of ${nameToShow(name)} is in ${copy}.`);
        }
      }
      await backup.write(journal);
    });

    for (const name of erasing) await eraseFile(repl, name);
    const sound = await isSound(repl);
    if (!sound || (await repl.ask<number>(`${STORAGE}.getFree()`)) < roomFor(writing)) {
      await backup.write({ ...journal, isMoving: true });
      await (sound ? repl.ask(`${STORAGE}.compact()`) : rebuild(repl, staying));
      await checkFiles(repl, staying);
      await backup.write(journal);
    }
    await this.#send(writing, staying);
    await backup.drop();
  }

  async #send(files: StorageFile[], staying: BoardFile[]): Promise<void> {
    const total = files.reduce((sum, { bytes }) => sum + bytes.length, 0);
    let sent = 0;
    const onSent = (bytes: number): void => this.options.onProgress((sent += bytes) / total);
    const [others, last] = [files.slice(0, -1), files.at(-1)!];
    for (const file of others) await writeFile(this.repl, file, onSent);
    await checkFiles(this.repl, [...staying, ...others]);
    await writeFile(this.repl, last, onSent);
    await checkFiles(this.repl, [last]);
  }
}
