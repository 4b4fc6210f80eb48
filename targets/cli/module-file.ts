import { readFile } from 'node:fs/promises';
import type { Bundled } from '../../tools/compiler/bundle.ts';
import { bundleModule } from '../../tools/compiler/module.ts';
import type { CodeMap } from '../../tools/compiler/places/source-map.ts';
import { readBytes } from '../node/read-bytes.ts';
import { LARGEST_TEXT_BYTES } from '../node/text-file.ts';

/** What `compile` wrote is taken as it is, with its map if that is beside it. Any other file is compiled. */
export async function moduleIn(file: string, lean?: boolean): Promise<Bundled> {
  const code = Buffer.from(await readBytes(file, LARGEST_TEXT_BYTES)).toString('latin1');
  const isCompiled = /\bexports\.createActor\b/.test(code) && !/["']xstate["']/.test(code);
  if (!isCompiled) return bundleModule(file, { lean });
  const map = await readFile(`${file}.map`, 'utf8')
    .then((text) => JSON.parse(text) as CodeMap)
    .catch(() => undefined);
  return { code, map };
}
