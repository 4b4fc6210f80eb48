import { dirname } from 'node:path';
import { defaultSavePath } from '../../node/save/save-file.ts';
import { buildPico } from '../../pico/build/index.ts';
import type { BoardOptions } from '../../pico/flasher/connect.ts';
import { flashBoard } from '../../pico/flasher/flash.ts';
import { agrees } from '../ask.ts';
import type { FirmwareOptions } from '../firmware-options.ts';
import { loadFirmwareIfGiven } from '../load-firmware.ts';
import { loadSetup } from '../load-setup.ts';
import type { SetupOptions } from '../options.ts';
import { describeRam } from '../report-ram.ts';

export interface FlashCommandOptions extends SetupOptions, BoardOptions, FirmwareOptions {
  yes?: boolean;
}

const BAR_CELLS = 30;

function drawProgress(share: number): void {
  if (!process.stderr.isTTY) return;
  const bar = '#'.repeat(Math.round(share * BAR_CELLS)).padEnd(BAR_CELLS, '.');
  process.stderr.write(`\rUploading [${bar}] ${Math.round(100 * share)} %${share < 1 ? '' : '\n'}`);
}

export async function flash(options: FlashCommandOptions): Promise<void> {
  const setup = await loadSetup(options);
  const chip = await loadFirmwareIfGiven(options);
  const { files } = await buildPico(setup);
  if (chip) console.log(describeRam(chip, setup, files));
  const version = await flashBoard({
    ...options,
    program: files[0],
    backupFolder: dirname(defaultSavePath()),
    mayReplace: async (names) =>
      !!options.yes || agrees(`The board holds another program (${names.join(', ')}). Replace it?`),
    onProgress: drawProgress,
  });
  console.log(
    `Statecade ${version} is checked and running, with the scores and settings that the board had.`,
  );
}
