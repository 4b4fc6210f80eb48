// Keeps the results of builds in the user's cache folder. docs/internals/compiler.md says what they depend on.
import { withProgress } from '../progress.ts';
import { Inputs, stillHold, type Fact } from './inputs.ts';
import { digestOf, isCacheOn, readEntry, touchEntry, writeEntry } from './store.ts';
import { toolchainWith } from './toolchain.ts';

/** Through this a build says what it read and what it warns of. */
export interface BuildLog {
  inputs: Inputs;
  warn: (message: string) => void;
}

interface Entry<T> {
  value: T;
  facts: Fact[];
  warnings: string[];
}

interface Slot<T> {
  found?: Entry<T>;
  keep: (made: Entry<T>) => void;
}

export function lookUp<T>(key: unknown, folders: string[]): Slot<T> {
  if (!isCacheOn()) return { keep: (): void => {} };
  const toolchain = toolchainWith(folders);
  const name = digestOf(toolchain.digest, JSON.stringify(key));
  const entry = readEntry(name) as Entry<T> | undefined;
  const found = entry && stillHold(entry.facts) ? entry : undefined;
  if (found) touchEntry(name);
  const keep = (made: Entry<T>): void => {
    // A file that changed during the build may have been read either way.
    if (toolchain.isRunning() && stillHold(made.facts)) writeEntry(name, made);
  };
  return { found, keep };
}

/**
 * Gives what `build` gives, which must be plain data. `key` is JSON, and holds all that the result
 * depends on but files. `folders` hold code that runs in the build, beside the compiler's own.
 */
export async function cachedBuild<T>(
  key: unknown,
  build: (log: BuildLog) => Promise<T>,
  folders: string[] = [],
): Promise<T> {
  const { found, keep } = lookUp<T>(key, folders);
  const warnings = found?.warnings ?? [];
  try {
    if (found) return found.value;
    const inputs = new Inputs();
    const log: BuildLog = { inputs, warn: (message) => void warnings.push(message) };
    const value = await withProgress(() => build(log));
    keep({ value, facts: inputs.facts, warnings });
    return value;
  } finally {
    for (const message of warnings) console.warn(message);
  }
}
