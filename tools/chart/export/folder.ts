// Compares a folder with the machines, and brings it up to date.
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { AnyStateMachine } from 'xstate';
import { UserError } from '../../errors/user-error.ts';
import { attempt } from '../../errors/file-error.ts';
import { INDEX_NAME, indexPage } from './index-page.ts';
import { stemsUnder } from './names.ts';
import { seal, unseal } from './seal.ts';
import { markOf } from './signature.ts';
import { statelyFile } from './stately-file.ts';

interface ChartFile {
  name: string;
  isCurrent: (saved: string) => boolean;
  make: () => string | Promise<string>;
}

export interface StaleFile {
  name: string;
  problem: 'missing' | 'out of date' | 'left over' | 'not written by this command';
  /** Unset for a file that is left over. */
  make?: ChartFile['make'];
}

const textFile = (name: string, text: string): ChartFile => ({
  name,
  isCurrent: (saved) => saved === text,
  make: () => text,
});

export interface FolderOptions {
  /** The folder is shared: it gets no index, and nothing is deleted from it. */
  isShared?: boolean;
  /** For the files of a root machine that has no id. */
  name?: string;
  /** A folder whose pictures are copied if they are current, since drawing is slow. */
  drawnIn?: string;
}

function pictureFile(machine: AnyStateMachine, stem: string, drawnIn?: string): ChartFile {
  const name = `${stem}.svg`;
  const isCurrent = (saved: string): boolean => !!unseal(machine, saved, name);
  async function make(): Promise<string> {
    const drawn = drawnIn && (await readFile(join(drawnIn, name), 'utf8').catch(() => ''));
    if (drawn && isCurrent(drawn)) return drawn;
    return seal(machine, await (await import('../diagram/index.ts')).drawChart(machine), name);
  }
  return { name, isCurrent, make };
}

function filesOf(root: AnyStateMachine, { isShared, name, drawnIn }: FolderOptions): ChartFile[] {
  const stems = stemsUnder(root, name);
  return [
    ...(isShared ? [] : [textFile(INDEX_NAME, indexPage(root, stems))]),
    ...[...stems].flatMap(([machine, stem]) => [
      pictureFile(machine, stem, drawnIn),
      textFile(`${stem}.js`, statelyFile(machine, stem)),
    ]),
  ];
}

/** A link or a folder reads as empty, so it is never taken for one of the command's files. */
function readFolder(folder: string): Map<string, string> {
  const entries = existsSync(folder) ? readdirSync(folder, { withFileTypes: true }) : [];
  return new Map(
    entries
      .filter(({ name }) => /\.(md|svg|js)$/.test(name))
      .map((entry) => [
        entry.name,
        entry.isFile() ? readFileSync(join(folder, entry.name), 'utf8') : '',
      ]),
  );
}

/** Draws nothing, so it is quick. */
export function findStale(
  folder: string,
  root: AnyStateMachine,
  options: FolderOptions = {},
): StaleFile[] {
  const present = attempt(`read ${folder}`, () => readFolder(folder));
  const isSigned = (name: string): boolean => !!present.get(name)?.includes(markOf(name));
  const files = filesOf(root, options);
  const wanted = files.flatMap(({ name, isCurrent, make }): StaleFile[] => {
    const saved = present.get(name);
    if (saved === undefined) return [{ name, problem: 'missing', make }];
    if (isCurrent(saved)) return [];
    return [
      { name, problem: isSigned(name) ? 'out of date' : 'not written by this command', make },
    ];
  });
  const leftOver = [...present.keys()]
    .filter((name) => isSigned(name) && !files.some((file) => file.name === name))
    .sort()
    .map((name): StaleFile => ({ name, problem: 'left over' }));
  return options.isShared ? wanted : [...wanted, ...leftOver];
}

/** Returns the files that it wrote or deleted. */
export async function updateFolder(
  folder: string,
  root: AnyStateMachine,
  options?: FolderOptions,
): Promise<StaleFile[]> {
  const stale = findStale(folder, root, options);
  const stranger = stale.find(({ problem }) => problem === 'not written by this command');
  if (stranger) {
    throw new UserError(
      `${join(folder, stranger.name)} was not written by "statecade charts", so nothing was ` +
        'changed. Move it away, or give --out another folder.',
    );
  }
  attempt(`write to ${folder}`, () => mkdirSync(folder, { recursive: true }));
  for (const { name, make } of stale) {
    const path = join(folder, name);
    const text = await make?.();
    attempt(`write ${path}`, () => (text ? writeFileSync(path, text) : rmSync(path)));
  }
  return stale;
}
