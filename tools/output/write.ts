// Every command writes its output through here, so none replaces a file of the user's.
import { mkdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { attempt } from '../errors/file-error.ts';
import { UserError } from '../errors/user-error.ts';
import { fingerprintOf, type Contents, type Origin } from './seal.ts';

export interface Output {
  path: string;
  /** Without any, the file is deleted. */
  contents?: Contents;
  /** Judges the file that is there now. */
  originOf: (found: Buffer) => Origin;
}

export interface Writer {
  command: string;
  /** The option that says where it writes. */
  option: string;
}

function originAt({ path, contents, originOf }: Output): Origin {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (stats?.isBlockDevice()) return 'foreign';
  // A terminal, a pipe or an empty file holds nothing that could be lost.
  if (!stats || !(stats.isDirectory() || (stats.isFile() && stats.size))) return 'ours';
  const found = readFileSync(path);
  const isSame = contents !== undefined && fingerprintOf(found) === fingerprintOf(contents);
  return isSame ? 'ours' : originOf(found);
}

export function refusal(
  path: string,
  origin: Exclude<Origin, 'ours'>,
  { command, option }: Writer,
): UserError {
  const cause =
    origin === 'edited'
      ? `has been edited since "statecade ${command}" wrote it`
      : `was not written by "statecade ${command}", as far as it can tell`;
  return new UserError(
    `${path} ${cause}, so nothing was changed. Move or delete it, or give ${option} another path.`,
  );
}

/** Throws unless all of them can be written with nothing of the user's lost. */
export function checkOutputs(outputs: Output[], writer: Writer): void {
  for (const output of outputs) {
    const origin = attempt(`write ${output.path}`, () => originAt(output));
    if (origin !== 'ours') throw refusal(output.path, origin, writer);
  }
}

/** For a file that has been checked. Makes its folder too. */
export function writeChecked({ path, contents }: Pick<Output, 'path' | 'contents'>): void {
  attempt(`write ${path}`, () => {
    if (contents === undefined) return rmSync(path, { force: true });
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, contents);
  });
}

export function writeOutputs(outputs: Output[], writer: Writer): void {
  checkOutputs(outputs, writer);
  outputs.forEach(writeChecked);
}
