import { mkdirSync, mkdtempSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

/** A new folder with these files in it. Gives the path of any file there. */
export function folderWith(files) {
  const folder = mkdtempSync(join(process.env.STATECADE_TEST_FOLDER, 'project-'));
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), typeof text === 'string' ? text : JSON.stringify(text));
  }
  return (name = '') => join(folder, name);
}
