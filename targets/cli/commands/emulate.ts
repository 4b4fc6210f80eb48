import { existsSync } from 'node:fs';
import { onExit } from 'signal-exit';
import { attempt } from '../../../tools/errors/file-error.ts';
import { UserError } from '../../../tools/errors/user-error.ts';
import { writeChecked } from '../../../tools/output/write.ts';
import { PICO } from '../../boards/pico.ts';
import { readBytes } from '../../node/read-bytes.ts';
import { describeDamage, isDamaged } from '../../node/save/entries.ts';
import { keepCopy } from '../../node/save/files.ts';
import { interruptible } from '../../node/scenario/pace.ts';
import { loadChip, type FirmwareOptions } from '../../pico/board/firmware/load.ts';
import { FLASH_BYTES } from '../../pico/board/firmware/peripherals/flash.ts';
import { openPort } from '../../pico/board/firmware/port.ts';
import { copyUserFlash, saveIn, writeStorage } from '../../pico/board/firmware/storage.ts';
import { sealed } from '../../pico/build/seal.ts';
import { checkFit, checkModules, filesOf } from '../../pico/build/storage.ts';
import { chosenBoard } from '../chosen-board.ts';
import { loadProject, type ProjectOptions } from '../load-project.ts';
import { stepsFromInput } from '../play-scenario.ts';
import { warn } from '../warn.ts';

interface EmulateOptions extends ProjectOptions, FirmwareOptions {
  port?: number;
  seed?: number;
  flash?: string;
  input?: unknown;
  empty?: boolean;
}

/** The size alone could be chance. A board's flash holds its firmware too. */
const isBoardsFlash = (bytes: Uint8Array): boolean =>
  bytes.length === FLASH_BYTES && Buffer.from(bytes).includes(PICO.id);

async function readFlash(path: string): Promise<Uint8Array> {
  const bytes = await readBytes(path, FLASH_BYTES);
  if (!isBoardsFlash(bytes)) {
    throw new UserError(
      `${path} is not a board's flash, and was left as it is. Give another name.`,
    );
  }
  if (isDamaged(saveIn(bytes))) {
    const copy = attempt(`keep a copy of ${path}`, () => keepCopy(`${path}.damaged`, bytes));
    warn(describeDamage(`The save in ${path}`, copy));
  }
  return bytes;
}

export async function emulate(file: string | undefined, options: EmulateOptions): Promise<void> {
  const { flash, seed, port, input, empty } = options;
  if (empty && !file) throw new UserError('--empty needs the FILE whose parts are to be wired.');
  const chosen = await chosenBoard(options);
  if (chosen && chosen !== PICO.key)
    throw new UserError(
      `Only a ${PICO.name} can be emulated behind a port, and the config's "board" is ${chosen}. Use "run" or "sim".`,
    );
  const chip = await loadChip(options);
  const project = await loadProject(file, options, { isReadOnly: true });
  if (file) await project.load();
  const device = project.onFirmware(chip, { seed });
  const { board } = device;
  if (flash && existsSync(flash)) copyUserFlash(await readFlash(flash), board.flash);
  else if (file && !empty) {
    const build = await project.build({ input });
    checkModules(build);
    checkFit(build);
    writeStorage(board.flash, filesOf(build).map(sealed));
  }
  if (flash) {
    // Once now, so that a path that cannot be written is known before there is anything to lose.
    writeChecked({ path: flash, contents: board.flash });
    onExit(() => writeChecked({ path: flash, contents: board.flashAfterCut() }));
  }
  device.powerOn();
  const { address, running } = await openPort(board, port);
  console.log(`Espruino ${chip.image.version} is at ${address}`);
  console.error(
    'Give that to --port. Type the steps of a scenario to play. Ctrl-C cuts the power.',
  );

  async function play(): Promise<void> {
    const perform = interruptible(device);
    for await (const step of stepsFromInput(project.parts, console.error)) {
      try {
        const frame = await perform(step);
        if (frame) console.log(JSON.stringify(frame));
      } catch (error) {
        if (!(error instanceof UserError)) throw error;
        console.error(error.message);
      }
    }
  }
  await Promise.all([running.finally(() => process.stdin.destroy()), play()]);
}
