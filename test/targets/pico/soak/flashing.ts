// The real flasher against the emulated firmware, through its loopback port.
import { mkdtempSync } from 'node:fs';
import { join } from 'node:path';
import { entriesOf } from '../../../../targets/node/save/entries.ts';
import { FirmwareConsole } from '../../../../targets/pico/board/firmware/console-device.ts';
import { openPort } from '../../../../targets/pico/board/firmware/port.ts';
import { readSave } from '../../../../targets/pico/flasher/board-save.ts';
import { withBoard } from '../../../../targets/pico/flasher/connect.ts';
import { flashBoard } from '../../../../targets/pico/flasher/flash.ts';
import { pushSave } from '../../../../targets/pico/flasher/push.ts';
import { folderAt } from '../../../../targets/pico/flasher/node/folder.ts';
import { boardOptions } from '../../../../targets/cli/board-options.ts';
import { Player } from '../../../support/player.ts';
import { scoreOf } from '../../../support/snake-player.ts';

/** Thirty times the slowest answer. No more, since a ping that a booting board drops waits a fifth. */
const PATIENCE_MS = 120_000;

export const newFolder = () => mkdtempSync(join(process.env.STATECADE_TEST_FOLDER, 'board-'));

export async function overPort(board, work) {
  const port = await openPort(board);
  try {
    return await Promise.race([
      work({ port: port.address, patienceMs: PATIENCE_MS }),
      port.running,
    ]);
  } finally {
    await port.close();
  }
}

export const installing = (options, backupFolder) => ({
  ...boardOptions(options),
  backups: folderAt(backupFolder),
  agrees: async () => false,
  onProgress() {},
  onNews() {},
});

export const flash = (board, files, backupFolder) =>
  overPort(board, (options) =>
    flashBoard({
      ...installing(options, backupFolder),
      files,
    }),
  );

const ask = (board, work) => overPort(board, (options) => withBoard(boardOptions(options), work));
export const pull = (board) => ask(board, async (repl) => entriesOf((await readSave(repl)).memory));
export const push = (board, entries) => ask(board, (repl) => pushSave(repl, entries));

/** A new board is flashed, played, flashed again and pulled, and then is pushed another save. */
export async function flashPlayFlash(chip, setup, files) {
  const device = new FirmwareConsole({ ...chip, wiring: setup, seed: 1 });
  const { board } = device;
  const folder = newFolder();
  /** The greeting's first picture, which a dead panel would not show. */
  const greeting = () => player.do('wait 100, press').frame.matrix.join('');
  const player = new Player({ setup, device });
  try {
    await flash(board, files, folder);
    const pictures = [greeting()];
    player.do('press').start('Sith Jedi Ewok');
    player.until(() => player.sees('Game over'), 'left, press, wait 700', 100);
    const score = scoreOf(player);
    const played = await pull(board);

    await flash(board, files, folder);
    const kept = await pull(board);
    pictures.push(greeting());

    await push(board, { nm: 'ZOE' });
    const pushed = player.do('wait 100').lcd[0];
    pictures.push(greeting());
    return { score, played, kept, pushed, pictures };
  } finally {
    device.close();
  }
}
