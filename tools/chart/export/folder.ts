// Compares a folder with the machines, and brings it up to date.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { AnyStateMachine } from 'xstate';
import { attempt } from '../../errors/file-error.ts';
import { originBySeal, withoutSeal, withSeal } from '../../output/seal.ts';
import { refusal, writeChecked } from '../../output/write.ts';
import { INDEX_NAME, indexPage } from './index-page.ts';
import { mermaidFile } from './mermaid-file.ts';
import { stemsUnder } from './names.ts';
import { seal, unseal } from './seal.ts';
import { openingOf } from './signature.ts';
import { statelyFile } from './stately-file.ts';

interface ChartFile {
  name: string;
  isCurrent: (saved: string) => boolean;
  make: () => string | Promise<string>;
}

export interface StaleFile {
  name: string;
  problem: 'missing' | 'out of date' | 'left over' | 'edited' | 'not written by this command';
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
  /** Adds a Mermaid file for each machine. Those already there are kept current without it. */
  mermaid?: boolean;
}

function pictureFile(machine: AnyStateMachine, stem: string, drawnIn?: string): ChartFile {
  const name = `${stem}.svg`;
  const isCurrent = (saved: string): boolean => !!unseal(machine, saved, name);
  async function make(): Promise<string> {
    const drawn = drawnIn && (await readFile(join(drawnIn, name), 'utf8').catch(() => ''));
    if (drawn && isCurrent(drawn)) return withoutSeal(drawn);
    return seal(machine, await (await import('../diagram/index.ts')).drawChart(machine), name);
  }
  return { name, isCurrent, make };
}

/** The text of each file in a folder that could be a chart's, by name. */
type Present = Map<string, string>;

const isSignedIn = (present: Present, name: string): boolean =>
  !!present.get(name)?.includes(openingOf(name));

function filesOf(root: AnyStateMachine, options: FolderOptions, present: Present): ChartFile[] {
  const { isShared, name, drawnIn, mermaid } = options;
  const stems = stemsUnder(root, name);
  return [
    ...(isShared ? [] : [textFile(INDEX_NAME, indexPage(root, stems))]),
    ...[...stems].flatMap(([machine, stem]) => [
      pictureFile(machine, stem, drawnIn),
      textFile(`${stem}.js`, statelyFile(machine, stem)),
      ...(mermaid || isSignedIn(present, `${stem}.mmd`)
        ? [textFile(`${stem}.mmd`, mermaidFile(machine, stem))]
        : []),
    ]),
  ];
}

/** A link or a folder reads as empty, so it is never taken for one of the command's files. */
function readFolder(folder: string): Present {
  const entries = existsSync(folder) ? readdirSync(folder, { withFileTypes: true }) : [];
  return new Map(
    entries
      .filter(({ name }) => /\.(md|svg|js|mmd)$/.test(name))
      .map((entry) => [
        entry.name,
        entry.isFile()
          ? readFileSync(join(folder, entry.name), 'utf8').replaceAll('\r\n', '\n')
          : '',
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
  const isSigned = (name: string): boolean => isSignedIn(present, name);
  const problemOf = (name: string, ifOurs: StaleFile['problem']): StaleFile['problem'] => {
    if (!isSigned(name)) return 'not written by this command';
    return originBySeal(present.get(name)!, () => true) === 'ours' ? ifOurs : 'edited';
  };
  const files = filesOf(root, options, present);
  const wanted = files.flatMap(({ name, isCurrent, make }): StaleFile[] => {
    const saved = present.get(name);
    if (saved === undefined) return [{ name, problem: 'missing', make }];
    if (isCurrent(withoutSeal(saved))) return [];
    return [{ name, problem: problemOf(name, 'out of date'), make }];
  });
  const leftOver = [...present.keys()]
    .filter((name) => isSigned(name) && !files.some((file) => file.name === name))
    .sort()
    .map((name): StaleFile => ({ name, problem: problemOf(name, 'left over') }));
  return options.isShared ? wanted : [...wanted, ...leftOver];
}

/** Returns the files that it wrote or deleted. */
export async function updateFolder(
  folder: string,
  root: AnyStateMachine,
  options: FolderOptions = {},
): Promise<StaleFile[]> {
  const stale = findStale(folder, root, options);
  for (const { name, problem } of stale) {
    if (problem !== 'edited' && problem !== 'not written by this command') continue;
    const origin = problem === 'edited' ? 'edited' : 'foreign';
    throw refusal(join(folder, name), origin, { command: 'charts', option: '--out' });
  }
  for (const { name, make } of stale)
    writeChecked({ path: join(folder, name), contents: make && withSeal(name, await make()) });
  const present = readFolder(folder);
  const names = filesOf(root, options, present).map(({ name }) => name);
  // Version 0.1.0 sealed nothing, and a later edit would go unnoticed.
  for (const [name, text] of present) {
    if (names.includes(name) && withoutSeal(text) === text)
      writeChecked({ path: join(folder, name), contents: withSeal(name, text) });
  }
  return stale;
}
