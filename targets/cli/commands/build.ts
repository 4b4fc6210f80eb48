import { HOW_TO_GET_FIRMWARE } from '../../pico/board/firmware/image.ts';
import { buildPico } from '../../pico/build/index.ts';
import { SAVE_FILE_BYTES, STORAGE_BYTES } from '../../pico/build/storage.ts';
import type { FirmwareOptions } from '../../pico/board/firmware/load.ts';
import { loadFirmwareIfGiven } from '../../pico/board/firmware/load.ts';
import { loadSetup } from '../load-setup.ts';
import { mapNote } from '../map-file.ts';
import type { SetupOptions } from '../options.ts';
import { writeFolder } from '../output-folder.ts';

export interface BuildOptions extends SetupOptions, FirmwareOptions {
  out: string;
}

const NOT_CHECKED = `RAM was not checked. To check it, have each game started on the Pico's firmware:\n${HOW_TO_GET_FIRMWARE}`;

const count = (bytes: number): string => bytes.toLocaleString('en');

export async function build({ out, ...options }: BuildOptions): Promise<void> {
  const setup = await loadSetup(options);
  const chip = await loadFirmwareIfGiven(options);
  const { files, storageBytes, map } = await buildPico(setup);
  const ram = chip
    ? (await import('../report-ram.ts')).describeRam(chip, setup, files)
    : NOT_CHECKED;
  const mapPath = writeFolder(out, files, map);

  const share = Math.round((100 * storageBytes) / STORAGE_BYTES);
  console.log(`Wrote to ${out}:`);
  for (const { name, bytes } of files) console.log(`${count(bytes.length).padStart(8)}  ${name}`);
  console.log(`Storage used: ${count(storageBytes)} of ${count(STORAGE_BYTES)} bytes (${share} %)`);
  const free = STORAGE_BYTES - storageBytes - SAVE_FILE_BYTES;
  console.log(`The save file takes ${count(SAVE_FILE_BYTES)} more, which leaves ${count(free)}.`);
  if (mapPath) console.log(mapNote(mapPath));
  console.log(ram);
}
