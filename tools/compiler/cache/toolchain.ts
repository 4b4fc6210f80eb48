// What a build depends on beside its program: the code that builds it, and where that runs.
import { existsSync, readdirSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { ancestorsOf } from './inputs.ts';
import { digestOf } from './store.ts';
import { remembered } from '../remembered.ts';

const ROOT = fileURLToPath(new URL('../../..', import.meta.url));
const TOOLS = ['compiler', 'chart', 'errors', 'text'].map((name) => join(ROOT, 'tools', name));
/** A definition may format a date or a number, and a package may export by NODE_ENV. */
const VARIABLES = ['LANG', 'LC_ALL', 'NODE_ENV', 'TZ'];

interface Manifest {
  version: string;
  dependencies?: object;
  peerDependencies?: object;
}

const manifestIn = (folder: string): Manifest =>
  JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8')) as Manifest;

/** Of Statecade, and of all that it depends on. */
function versions(): string[] {
  const folders = new Set([ROOT]);
  const found: string[] = [];
  for (const folder of folders) {
    const { version, dependencies, peerDependencies } = manifestIn(folder);
    found.push(`${folder}@${version}`);
    for (const name of Object.keys({ ...dependencies, ...peerDependencies })) {
      const installed = ancestorsOf(folder)
        .map((above) => join(above, 'node_modules', name))
        .find((candidate) => existsSync(join(candidate, 'package.json')));
      if (installed) folders.add(realpathSync.native(installed));
    }
  }
  return found;
}

/** Each source file in a folder, with its digest. */
const sourcesIn = (folder: string): string[][] =>
  readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((name) => name.endsWith('.ts'))
    .map((name) => join(folder, name))
    .sort()
    .map((file) => [file, digestOf(readFileSync(file))]);

interface Toolchain {
  digest: string;
  /** False once a source is newer than this process, which may be running its older text. */
  isRunning(): boolean;
}

const known = new Map<string, unknown>();

const once = <T>(name: string, find: () => T): T => remembered(known, name, find) as T;

/** `folders` hold code that runs in the build, beside the compiler. */
export const toolchainWith = (folders: string[]): Toolchain =>
  once(JSON.stringify(folders), () => {
    const sources = [...TOOLS, ...folders].flatMap((it) => once(it, () => sourcesIn(it)));
    const setting = [
      process.version,
      String(new Date(0)),
      VARIABLES.map((variable) => process.env[variable]),
      once('versions', versions),
      sources,
    ];
    const started = Date.now() - 1000 * process.uptime();
    const isOlder = ([file]: string[]): boolean =>
      (statSync(file, { throwIfNoEntry: false })?.ctimeMs ?? Infinity) < started;
    return { digest: digestOf(JSON.stringify(setting)), isRunning: () => sources.every(isOlder) };
  });
