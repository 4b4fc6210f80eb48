// Scenario files as tours: checked, counted towards coverage, and searched on from.
import { existsSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { attempt } from '../../tools/errors/file-error.ts';
import { UserError } from '../../tools/errors/user-error.ts';
import type { Tour } from '../../tools/explorer/explore.ts';
import type { System } from '../../tools/explorer/subject.ts';
import { isPreamble, ScenarioError, type Step } from '../node/scenario/parse.ts';
import { readTextFile } from '../node/text-file.ts';
import { Unhandled } from './faults/blame.ts';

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
export const withPath = ({ path }: ScenarioFile, error: unknown): unknown =>
  error instanceof ScenarioError ? new UserError(`${path}: ${error.message}`) : error;

export function inFile<T>(file: ScenarioFile, work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw withPath(file, error);
  }
}

/** `seed` holds unless the file has one. */
export function tourOf({ path }: ScenarioFile, steps: Step[], seed: number): Tour<System> {
  const preamble = steps.filter(isPreamble).map(({ text }) => text);
  const after = +(steps[0]?.type === 'machine');
  const hasSeed = steps.some(({ type }) => type === 'seed');
  return {
    preamble: hasSeed ? preamble : preamble.toSpliced(after, 0, `seed ${seed}`),
    take(walk, arrive) {
      for (const step of steps) {
        if (isPreamble(step) || step.type === 'show') continue;
        try {
          // An `expect` is no part of the path. What it looks at is compared with the Pico build anyway.
          if (step.type === 'expect') walk.system.do(step.text);
          else walk.do(step.text);
        } catch (error) {
          // A fault in a tour is one that its author means the machine to live through.
          if (!(error instanceof ScenarioError || error instanceof Unhandled)) throw error;
          throw new FailedTour(path, `line ${step.line}: ${error.message}`);
        }
        arrive();
      }
    },
  };
}
