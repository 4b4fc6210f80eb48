// Scenario files as tours: checked, counted towards coverage, and searched on from.
import { existsSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { attempt } from '../../tools/errors/file-error.ts';
import { UserError } from '../../tools/errors/user-error.ts';
import type { Tour } from '../../tools/explorer/explore.ts';
import type { System } from '../../tools/explorer/subject.ts';
import { ScenarioError } from '../node/scenario/step.ts';
import { splitLines } from '../node/split-lines.ts';
import { readTextFile } from '../node/text-file.ts';

const FOLDER = 'scenarios';

export interface ScenarioFile {
  path: string;
  text: string;
  /** The user gave this very file, and not its folder. */
  isNamed: boolean;
}

export class FailedTour extends Error {
  constructor(
    readonly file: string,
    message: string,
  ) {
    super(`${file}: ${message}`);
  }
}

/** These files and the `.txt` files in these folders, or else those in `scenarios/`. */
export async function findScenarios(given: string[]): Promise<ScenarioFile[]> {
  const files: ScenarioFile[] = [];
  for (const place of given.length || !existsSync(FOLDER) ? given : [FOLDER]) {
    const isNamed = !attempt(`read ${place}`, () => statSync(place)).isDirectory();
    const paths = isNamed
      ? [place]
      : attempt(`read ${place}`, () => readdirSync(place, { recursive: true, encoding: 'utf8' }))
          .filter((name) => /\.txt$/i.test(name))
          .sort()
          .map((name) => join(place, name));
    for (const path of paths) files.push({ path, text: await readTextFile(path), isNamed });
  }
  return files;
}

/** A mistake in a scenario is told with its file. */
export function inFile<T>({ path }: ScenarioFile, work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw error instanceof ScenarioError ? new UserError(`${path}: ${error.message}`) : error;
  }
}

interface Line {
  type: string;
  line?: number;
}

/** `defaults` are lines of preamble, each of which holds unless the file has one of its kind. */
export function tourOf<L extends Line>(
  { path, text }: ScenarioFile,
  steps: L[],
  setsUp: (step: L) => boolean,
  defaults: string[],
): Tour<System> {
  const lines = splitLines(text);
  const textOf = ({ line }: L): string => lines[line! - 1].trim();
  const own = steps.filter(setsUp);
  return {
    preamble: [
      ...defaults.filter((line) => !own.some(({ type }) => line.startsWith(`${type} `))),
      ...own.map(textOf),
    ],
    take(walk, arrive) {
      for (const step of steps) {
        if (setsUp(step) || step.type === 'show') continue;
        try {
          // An `expect` is no part of the path. What it looks at is compared with the Pico build anyway.
          if (step.type === 'expect') walk.system.do(textOf(step));
          else walk.do(textOf(step));
        } catch (error) {
          if (!(error instanceof ScenarioError)) throw error;
          throw new FailedTour(path, `line ${step.line}: ${error.message}`);
        }
        arrive();
      }
    },
  };
}
