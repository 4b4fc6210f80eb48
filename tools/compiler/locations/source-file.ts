// Bundlers take every file for UTF-8, and garble what is not. So they get their text from here.
import { readFileSync } from 'node:fs';
import { isAbsolute } from 'node:path';
import type { Plugin } from 'rollup';
import { UserError } from '../../errors/user-error.ts';
import { decode } from '../../text/decode.ts';
import { nameOfFile } from './paths.ts';
import { Refused } from './refusals.ts';

export const SOURCE_FILE = /\.([cm]?[jt]sx?|json)$/;

export function readSource(path: string): string {
  try {
    return decode(readFileSync(path), nameOfFile(path));
  } catch (error) {
    throw error instanceof UserError ? new Refused([{ problem: error.message, fix: '' }]) : error;
  }
}

/** Rollup's `load` hook, for the files that no other plugin loads. */
export const loadSource: Plugin['load'] = {
  order: 'post',
  handler(id) {
    if (!isAbsolute(id) || !SOURCE_FILE.test(id)) return null;
    this.addWatchFile(id);
    return readSource(id);
  },
};
