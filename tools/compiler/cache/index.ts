// Keeps the results of builds in the user's cache folder. docs/internals/compiler.md says what they depend on.
import { progress } from '../progress.ts';
import { Inputs, type Fact } from './inputs.ts';
import { digestOf, isCacheOn, readEntry, touchEntry, writeEntry } from './store.ts';
import { toolchainWith } from './toolchain.ts';

/** Through this a build says what it read and what it warns of. */
export interface BuildLog {
  inputs: Inputs;
  warn: (message: string) => void;
}

/**
 * What `make` gives, or gave before if its facts still hold. The value must be plain data. `key` is JSON,
 * and holds all that it depends on but files. `folders` hold code that runs, beside the compiler's own.
 */
export async function cached<T>(
  key: unknown,
  make: (inputs: Inputs) => Promise<T>,
  { folders = [] as string[], now = new Inputs() } = {},
): Promise<T> {
  const inputs = new Inputs();
  if (!isCacheOn()) return make(inputs);
  const toolchain = toolchainWith(folders);
  const name = digestOf(toolchain.digest, JSON.stringify(key));
  const entry = readEntry(name) as { value: T; facts: Fact[] } | undefined;
  if (entry && now.agreeWith(entry.facts)) return (touchEntry(name), entry.value);
  const value = await make(inputs);
  const { facts } = inputs;
  // A file that changed meanwhile may have been read either way.
  if (toolchain.isRunning() && new Inputs().agreeWith(facts)) writeEntry(name, { value, facts });
  return value;
}

/** As `cached`, and gives the same warnings each time. */
export async function cachedBuild<T>(
  key: unknown,
  build: (log: BuildLog) => Promise<T>,
  folders?: string[],
): Promise<T> {
  let made: { value?: T; warnings: string[] } = { warnings: [] };
  async function make(inputs: Inputs): Promise<typeof made> {
    progress.publish('loading the compiler');
    const warn = (message: string): void => void made.warnings.push(message);
    const value = await build({ inputs, warn }).finally(() => progress.publish(undefined));
    return { ...made, value };
  }
  try {
    made = await cached(key, make, { folders });
    return made.value!;
  } finally {
    for (const message of made.warnings) console.warn(message);
  }
}
