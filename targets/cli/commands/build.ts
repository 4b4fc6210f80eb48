import { buildPico } from '../../pico/build/index.ts';
import { SAVE_FILE_BYTES, STORAGE_BYTES } from '../../pico/build/storage.ts';
import { loadSetup } from '../load-setup.ts';
import type { SetupOptions } from '../options.ts';
import { writeFolder } from '../output-folder.ts';

export interface BuildOptions extends SetupOptions {
  out: string;
}

const count = (bytes: number): string => bytes.toLocaleString('en');

export async function build({ out, ...options }: BuildOptions): Promise<void> {
  const { files, storageBytes } = await buildPico(await loadSetup(options));
  writeFolder(out, files);

  const share = Math.round((100 * storageBytes) / STORAGE_BYTES);
  console.log(`Wrote to ${out}:`);
  for (const { name, bytes } of files) console.log(`${count(bytes.length).padStart(8)}  ${name}`);
  console.log(`Storage used: ${count(storageBytes)} of ${count(STORAGE_BYTES)} bytes (${share} %)`);
  const free = STORAGE_BYTES - storageBytes - SAVE_FILE_BYTES;
  console.log(`The save file takes ${count(SAVE_FILE_BYTES)} more, which leaves ${count(free)}.`);
}
