// Jest's global set-up: the folders that all test files share.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';

export default function setUp() {
  const folder = mkdtempSync(join(tmpdir(), 'statecade-tests-'));
  process.once('exit', () => rmSync(folder, { recursive: true, force: true }));
  // Not the user's own cache, or data folder.
  process.env.STATECADE_CACHE ??= resolve('node_modules/.cache/statecade');
  // Empty, it also hides an image that `get` has cached.
  process.env.STATECADE_FIRMWARE ??= '';
  process.env.XDG_DATA_HOME = join(folder, 'data');
  process.env.STATECADE_TEST_FOLDER = folder;
}
