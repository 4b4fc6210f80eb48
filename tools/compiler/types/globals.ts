// Where a project keeps the types that no import leads to.
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { createFilesMatcher, type TsConfigResult } from 'get-tsconfig';
import type { CompilerOptions } from 'typescript';
import { UserError } from '../../errors/user-error.ts';
import { Aliases } from '../tsconfig.ts';

const SOURCE = /\.([cm]?ts|tsx)$/;
const WILD_TAIL = /[^/]*[*?].*/s;

/** The file itself, or those in a folder that a wildcard can match. */
function sourcesAt(path: string): string[] {
  try {
    if (statSync(path).isFile()) return SOURCE.test(path) ? [path] : [];
    return readdirSync(path, { withFileTypes: true })
      .filter(({ name }) => name !== 'node_modules' && !name.startsWith('.'))
      .filter((entry) => entry.isDirectory() || SOURCE.test(entry.name))
      .flatMap(({ name }) => sourcesAt(join(path, name)));
  } catch {
    // `tsc` too passes over what is missing or unreadable.
    return [];
  }
}

/** A glance at the text, since to check a whole application would take too long. */
function mayHaveGlobals(path: string): boolean {
  const text = readFileSync(path, 'utf8');
  return /\bdeclare\s+(global|module)\b|<reference\s/.test(text) || !/^(im|ex)port\b/m.test(text);
}

/** One that extends a package which is not installed must not stop a machine that builds without it. */
function projectOf(file: string): TsConfigResult | undefined {
  try {
    return new Aliases().projectOf(file);
  } catch (error) {
    if (error instanceof UserError) return undefined;
    throw error;
  }
}

/** From the tsconfig.json that applies to `file`, with those of its options that bring in global types. */
export function globalsFor(file: string): { files: string[]; options: CompilerOptions } {
  const project = projectOf(file);
  if (!project) return { files: [], options: {} };
  const { files = [], include = ['.'], compilerOptions = {} } = project.config;
  const { types = [], typeRoots } = compilerOptions;
  const inProject = (path: string): string => resolve(dirname(project.path), path);
  const isIncluded = createFilesMatcher(project);
  const starts = [...files, ...include].map((it) => inProject(it.replace(WILD_TAIL, '')));
  return {
    files: [...new Set(starts.flatMap(sourcesAt))]
      .filter((path) => isIncluded(path) && mayHaveGlobals(path))
      .sort(),
    options: { configFilePath: project.path, types, typeRoots: typeRoots?.map(inProject) },
  };
}
