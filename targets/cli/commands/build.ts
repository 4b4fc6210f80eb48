import { buildPico } from '../../pico/build/index.ts';
import { loadSetup } from '../load-setup.ts';
import { writeFolder } from '../output-folder.ts';

export interface BuildOptions {
  out: string;
}

const STORAGE_BYTES = 49_152;

const count = (bytes: number): string => bytes.toLocaleString('en');

export async function build({ out }: BuildOptions): Promise<void> {
  const { files, storageBytes } = await buildPico(loadSetup());
  writeFolder(out, files);

  const share = Math.round((100 * storageBytes) / STORAGE_BYTES);
  console.log(`Wrote to ${out}:`);
  for (const { name, bytes } of files) console.log(`${count(bytes.length).padStart(8)}  ${name}`);
  console.log(`Storage used: ${count(storageBytes)} of ${count(STORAGE_BYTES)} bytes (${share} %)`);
}
