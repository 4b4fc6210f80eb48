// The part of Storage that a machine takes itself.
import type { Board } from '../boards/board.ts';
import { isModuleName } from '../node/program/module-name.ts';
import type { Program } from '../node/program/program.ts';
import { sealed } from '../pico/build/seal.ts';
import { isConsolesFile, type Build } from '../pico/build/storage.ts';

const STORAGE = /\brequire\(\s*["'`]Storage\b/;

export const usesStorage = ({ code, modules = {} }: Program): boolean =>
  [{ code }, ...Object.values(modules)].some((it) => 'code' in it && STORAGE.test(it.code));

/** Whether `upload` would put it on a board under this name. */
export const isFreeName = (name: string, board: Board, program?: Program): boolean =>
  isModuleName(name) &&
  !isConsolesFile(name) &&
  ![...board.modules, ...Object.keys(program?.modules ?? {})].includes(name);

const uploads = new WeakMap<Build, Record<string, string>>();

/** The files that `upload --start` writes, in its order, with their bytes as text. */
export function uploadOf(build: Build): Record<string, string> {
  if (!uploads.has(build)) {
    const [own, ...required] = build.files;
    const entries = [...required, own, ...(build.starter ? [build.starter] : [])]
      .map(sealed)
      .map(({ name, bytes }) => [name, Buffer.from(bytes).toString('latin1')] as const);
    uploads.set(build, Object.fromEntries(entries));
  }
  return uploads.get(build)!;
}
