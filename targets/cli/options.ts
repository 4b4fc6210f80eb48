// Options that several commands share, and the checks on their values.
import { InvalidArgumentError, Option } from 'commander';

const LARGEST_SEED = 2 ** 32 - 1;
const LARGEST_PORT = 65535;

export const DEFAULT_CONFIG = 'statecade.config.json';
export const DEFAULT_CHARTS = 'statecharts';

export interface SetupOptions {
  config?: string;
  level?: string[];
}

export interface DeviceOptions extends SetupOptions {
  seed?: number;
  save?: string;
}

function parseSeed(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= LARGEST_SEED) return Number(text);
  throw new InvalidArgumentError(`Give a whole number from 0 to ${LARGEST_SEED}.`);
}

function parsePort(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= LARGEST_PORT) return Number(text);
  throw new InvalidArgumentError(`Give a whole number from 0 to ${LARGEST_PORT}.`);
}

function parsePath(text: string): string {
  if (text) return text;
  throw new InvalidArgumentError('Give a path.');
}

export const portOption = (): Option =>
  new Option('--port <N>', 'listen here; 0 picks a free port (default: 5808, if free)').argParser(
    parsePort,
  );

export const seedOption = (): Option =>
  new Option('--seed <N>', 'make chance repeatable (default: new at each boot)').argParser(
    parseSeed,
  );

export const saveOption = (otherwise: string): Option =>
  new Option('--save <FILE>', `keep scores and settings here (default: ${otherwise})`).argParser(
    parsePath,
  );

export const configOption = (): Option =>
  new Option(
    '--config <FILE>',
    `wiring, games and levels (default: ${DEFAULT_CONFIG}, if present)`,
  ).argParser(parsePath);

export const levelOption = (): Option =>
  new Option('--level <FILE>', 'add a Jörmungandr level and choose it (repeatable)').argParser(
    (text, earlier: string[] = []) => [...earlier, parsePath(text)],
  );

export const outOption = (folder: string): Option =>
  new Option('--out <DIR>', 'the folder to write to').default(folder).argParser(parsePath);
