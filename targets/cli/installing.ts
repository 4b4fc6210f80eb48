// How `flash` and `upload` talk to the user.
import { dirname } from 'node:path';
import { defaultSavePath } from '../node/save/save-file.ts';
import type { BoardOptions } from '../pico/flasher/connect.ts';
import type { InstallOptions } from '../pico/flasher/install.ts';
import { agrees } from './ask.ts';

const BAR_CELLS = 30;

function drawProgress(share: number): void {
  if (!process.stderr.isTTY) return;
  const bar = '#'.repeat(Math.round(share * BAR_CELLS)).padEnd(BAR_CELLS, '.');
  process.stderr.write(`\rUploading [${bar}] ${Math.round(100 * share)} %${share < 1 ? '' : '\n'}`);
}

export const installing = (options: BoardOptions & { yes?: boolean }): InstallOptions => ({
  backupFolder: dirname(defaultSavePath()),
  mayReplace: async (_, question) => !!options.yes || agrees(question),
  onProgress: drawProgress,
  onNews: console.log,
  ...options,
});
