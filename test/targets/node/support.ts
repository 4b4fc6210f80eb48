import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { FlashMemory } from '../../../targets/node/flash-memory.ts';
import { createNodeDevice } from '../../../targets/node/node-device.ts';
import { defaultSetup } from '../../../targets/node/setup.ts';

export const newDevice = (options = {}) =>
  createNodeDevice({ setup: defaultSetup(), seed: 1, memory: new FlashMemory(), ...options });

/** Gives each test an empty folder, and returns the function that makes paths in it. */
export function useFolder() {
  let folder;
  beforeEach(() => (folder = mkdtempSync(join(tmpdir(), 'statecade test '))));
  afterEach(() => rmSync(folder, { recursive: true }));
  return (...names) => join(folder, ...names);
}
