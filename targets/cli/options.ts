// Options that several commands share, and the checks on their values.
import { InvalidArgumentError, Option, type Command } from 'commander';
import type { MatrixKind } from '../../drivers/espruino/wiring.ts';
import type { BoardName } from '../boards/board.ts';
import { BOARD_NAMES } from '../boards/index.ts';
import { LARGEST_SEED } from '../node/seed.ts';

const LARGEST_PORT = 65535;

export const DEFAULT_CONFIG = 'statecade.config.json';
export const DEFAULT_CHARTS = 'statecharts';

export interface SetupOptions {
  for?: BoardName;
  config?: string;
  level?: string[];
  matrix?: MatrixKind;
}

export interface DeviceOptions extends SetupOptions {
  seed?: number;
  save?: string;
}

export const wholeNumberUpTo =
  (largest: number) =>
  (text: string): number => {
    if (/^\d+$/.test(text) && Number(text) <= largest) return Number(text);
    throw new InvalidArgumentError(`Give a whole number from 0 to ${largest}.`);
  };

export function parsePath(text: string): string {
  if (text) return text;
  throw new InvalidArgumentError('Give a path.');
}

export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw new InvalidArgumentError('Give JSON, such as {"target": 21}, in quotes for the shell.');
  }
}

export const portOption = (otherwise = '5808, if free'): Option =>
  new Option('--port <N>', `listen here; 0 picks a free port (default: ${otherwise})`).argParser(
    wholeNumberUpTo(LARGEST_PORT),
  );

export const seedOption = (): Option =>
  new Option('--seed <N>', 'make random numbers repeatable (default: new at each boot)').argParser(
    wholeNumberUpTo(LARGEST_SEED),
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

export const forOption = (otherwise = 'pico'): Option =>
  new Option(
    '--for <BOARD>',
    `the kind of board (default: the config's "board", or ${otherwise})`,
  ).choices(BOARD_NAMES);

const levelOption = (): Option =>
  new Option('--level <FILE>', 'add a level and choose it (repeatable)').argParser(
    (text, earlier: string[] = []) => [...earlier, parsePath(text)],
  );

export const matrixOption = (): Option =>
  new Option('--matrix <KIND>', 'single colour or RGB, whatever the config says').choices([
    'max7219',
    'ws2812',
  ] satisfies MatrixKind[]);

export const outOption = (folder: string): Option =>
  new Option('--out <DIR>', 'the folder to write to').default(folder).argParser(parsePath);

export const withSetupOptions = (command: Command): Command =>
  command.addOption(configOption()).addOption(levelOption());

export const withDeviceOptions = (
  command: Command,
  defaultSave = 'a file in your data folder',
): Command =>
  withSetupOptions(command.addOption(seedOption()).addOption(saveOption(defaultSave))).addOption(
    matrixOption(),
  );

export const inputOption = (): Option =>
  new Option('--input <JSON>', "the machine's input").argParser(parseJson);

export const machineOption = (): Option =>
  new Option('--machine <FILE>', 'a machine of your own, in place of the console').argParser(
    parsePath,
  );

export const withModuleOptions = (command: Command): Command =>
  command
    .option(
      '--name <NAME>',
      "what the board's require() finds the machine by (default: the file's name)",
    )
    .option('--lean', 'a smaller module, as for "compile"');

const FOR_THE_CONSOLE = ['save', 'level', 'matrix'];
const FOR_A_MACHINE = ['input', 'name', 'lean'];

/** Takes a machine's file in place of the console, and refuses the options of the other. */
export const withProject = (command: Command): Command =>
  command
    .argument('[FILE]', 'a machine of your own, in place of the console', parsePath)
    .hook('preAction', () => {
      const options = command.opts();
      const file: unknown = command.args[0] ?? options.machine;
      const stray = (file ? FOR_THE_CONSOLE : FOR_A_MACHINE).find(
        (name) => options[name] !== undefined,
      );
      const owner = file ? 'the console, so give it or FILE' : "a machine's FILE, so name one";
      if (stray) command.error(`error: --${stray} is for ${owner}.`);
    });
