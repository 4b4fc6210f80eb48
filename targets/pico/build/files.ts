import { filesIn } from '../../../tools/compiler/espruino/split/files.ts';
import { tokeniseAll } from '../../../tools/compiler/espruino/token-map.ts';
import type { CodeMap } from '../../../tools/compiler/locations/source-map.ts';
import { BOOT_FILE, type StorageFile } from './storage.ts';

const LINE_FEED = 0x0a;

/** The Storage files of a split program. Their map is that of all their bytes, each on a new line. */
export function tokeniseFiles(
  code: string,
  textMap: CodeMap,
): { files: StorageFile[]; map: CodeMap } {
  const texts = filesIn(code, BOOT_FILE);
  const { files: contents, map } = tokeniseAll(
    texts.map((it) => it.code),
    { ...textMap, file: BOOT_FILE },
  );
  const files = texts.map(({ name }, index) => ({ name, bytes: contents[index] }));
  const modules: Record<string, number> = {};
  let lines = 0;
  for (const { name, bytes } of files) {
    if (lines) modules[name] = lines;
    lines += 1 + bytes.filter((byte) => byte === LINE_FEED).length;
  }
  return { files, map: { ...map, x_statecade: { ...map.x_statecade, modules } } };
}
