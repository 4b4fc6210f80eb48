import { buildPico } from '../../pico/build/index.ts';
import type { BoardOptions } from '../../pico/flasher/connect.ts';
import { flashBoard } from '../../pico/flasher/flash.ts';
import type { KeptSave } from '../../pico/flasher/keep-save.ts';
import type { FirmwareOptions } from '../../pico/board/firmware/load.ts';
import { loadFirmwareIfGiven } from '../../pico/board/firmware/load.ts';
import { installing } from '../installing.ts';
import { loadSetup } from '../load-setup.ts';
import type { SetupOptions } from '../options.ts';
import { describeRam } from '../report-ram.ts';
import { BOARDS_SAVE, warnOfDamage } from '../warn.ts';

export interface FlashCommandOptions extends SetupOptions, BoardOptions, FirmwareOptions {
  yes?: boolean;
}

const SAVE_FROM: Record<KeptSave['source'], string> = {
  board: 'the scores and settings that the board had',
  backup: 'the scores and settings that this computer kept when an earlier flash was cut off',
  nowhere: 'a blank save, as the board had no scores or settings',
};

export async function flash(options: FlashCommandOptions): Promise<void> {
  const setup = await loadSetup(options);
  const chip = await loadFirmwareIfGiven(options);
  const { files, map } = await buildPico(setup);
  if (chip) console.log(describeRam(chip, setup, files));
  let source: KeptSave['source'] = 'board';
  const version = await flashBoard({
    ...installing(options),
    files,
    map,
    onChanged(names) {
      const count = files.filter(({ name }) => names.includes(name)).length;
      console.log(`Files that the board does not have yet: ${count} of ${files.length}.`);
    },
    onSave(save) {
      source = save.source;
      if (save.damagedCopy) warnOfDamage(BOARDS_SAVE, save.damagedCopy);
      if (!save.setAside) return;
      console.log(
        'The board has been saved to since a flash was cut off, so its save stays. ' +
          `The one from before is kept in ${save.setAside}.`,
      );
    },
  });
  console.log(`Statecade ${version} is checked and running, with ${SAVE_FROM[source]}.`);
}
