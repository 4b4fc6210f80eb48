// Bundlers take every file for UTF-8, and garble what is not. So they get their text from here.
import { readFileSync } from 'node:fs';
import { isAbsolute } from 'node:path';
import type { Plugin } from 'rollup';
import { decode } from '../../text/decode.ts';
import { nameOfFile } from './paths.ts';
import { refusing } from './refusals.ts';

export const SOURCE_FILE = /\.([cm]?[jt]sx?|json)$/;

export const readSource = (path: string): string =>
  refusing(() => decode(readFileSync(path), nameOfFile(path)));

/** Rollup's `load` hook, for the files that no other plugin loads. */
export const loadSource: Plugin['load'] = {
  order: 'post',
  handler(id) {
    if (!isAbsolute(id) || !SOURCE_FILE.test(id)) return null;
    this.addWatchFile(id);
    return readSource(id);
  },
};
