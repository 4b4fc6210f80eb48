// Each board's emulator, as the commands use it.
import { UserError } from '../../tools/errors/user-error.ts';
import {
  HOW_TO_GET_EMULATOR,
  parseEmulator,
  readEmulator,
} from '../banglejs2/board/emulator/file.ts';
import { factsOf } from '../banglejs2/board/emulator/ram.ts';
import type { WorkProfile } from '../banglejs2/profile.ts';
import type { Board, BoardName } from '../boards/board.ts';
import { BOARDS } from '../boards/index.ts';
import { cachedFirmwarePath, firmwarePathFor } from '../node/firmware-file.ts';
import type { Start } from '../node/parts/part.ts';
import type { TestFirmware } from '../paths/test-project.ts';
import type { Emulated, Listeners } from '../pico/board/emulated.ts';
import type { ChipOptions } from '../pico/board/firmware/board.ts';
import { HOW_TO_GET_FIRMWARE, parseImage } from '../pico/board/firmware/image.ts';
import { lackOfUnicorn, loadChip, type FirmwareOptions } from '../pico/board/firmware/load.ts';
import type { Build } from '../pico/build/storage.ts';
import type { Profile } from '../pico/profile/index.ts';
import type { Project } from './project.ts';

export interface Profiling {
  device: Emulated;
  /** Tells the profile so far. */
  finish(): Profile | WorkProfile;
}

export interface Firmware extends TestFirmware<Project> {
  /** `build` must have the profiler's marks. */
  profile(project: Project, listeners: Listeners, start: Start, build: Build): Promise<Profiling>;
}

interface Kind {
  howToGet: string;
  /** Throws unless these bytes are its firmware. */
  versionOf(bytes: Buffer, name: string): string;
  /** Whether this computer has all else that it needs. */
  canRun(): boolean;
  load(path: string | undefined, options: FirmwareOptions): Promise<Firmware>;
}

export const picoFirmware = (chip: ChipOptions): Firmware => ({
  version: chip.image.version,
  comparing: {
    machine: 'state, context, events, pins and parts',
    console: 'the LCD, LEDs, tone and save',
  },
  open: (project, options, start, build) =>
    project.onFirmware({ ...chip, ...options }, start, build),
  async profile(project, listeners, start, build) {
    const { startProfile } = await import('../pico/profile/index.ts');
    const device = project.onFirmware({ ...chip, ...listeners, isTimed: true }, start, build);
    return { device, finish: startProfile(device, build, project.sourceFiles) };
  },
});

async function watchFirmware(
  path: string | undefined,
  options: FirmwareOptions,
): Promise<Firmware> {
  const picos = (['cycles', 'lsi', 'usb', 'battery'] as const).find((name) => options[name]);
  if (picos) throw new UserError(`--${picos} is only for the Pico's emulator. Leave it out.`);
  if (!path) throw new UserError(`This needs the watch's emulator. ${HOW_TO_GET_EMULATOR}`);
  const emulator = await readEmulator(path);
  return {
    version: factsOf(emulator).version,
    comparing: {
      machine: 'state, context, events, pins, vibration and the text that it draws, but no pixels',
      console: 'the text and cells read from its pixels, its vibration and the save',
    },
    open: (project, given, start, build) => project.onWatch!({ ...given, emulator }, start, build),
    async profile(project, listeners, start, build) {
      const { countWork } = await import('../banglejs2/profile.ts');
      const device = project.onWatch!({ ...listeners, emulator, isTimed: true }, start, build);
      return { device, finish: countWork(device.board, build) };
    },
  };
}

const KINDS: Partial<Record<BoardName, Kind>> = {
  pico: {
    howToGet: HOW_TO_GET_FIRMWARE,
    versionOf: (bytes, name) => parseImage(bytes, name).version,
    canRun: () => !lackOfUnicorn().length,
    load: async (_, options) => picoFirmware(await loadChip(options)),
  },
  banglejs2: {
    howToGet: HOW_TO_GET_EMULATOR,
    versionOf: (bytes, name) => factsOf(parseEmulator(bytes, name)).version,
    canRun: () => true,
    load: watchFirmware,
  },
};

export const howToGetFirmware = ({ key }: Board): string | undefined => KINDS[key]?.howToGet;

export function kindOfFirmware({ key, name }: Board): Kind {
  if (KINDS[key]) return KINDS[key];
  const others = Object.values(BOARDS).flatMap((it) => (KINDS[it.key] ? `the ${it.name}` : []));
  throw new UserError(`The ${name} has no emulator. Only ${others.join(' and ')} have one.`);
}

export const firmwareFor = async (board: Board, options: FirmwareOptions): Promise<Firmware> =>
  kindOfFirmware(board).load(firmwarePathFor(board, options.firmware), options);

/** For a command that can do without. */
export async function firmwareIfGiven(
  board: Board,
  options: FirmwareOptions,
): Promise<Firmware | undefined> {
  if (options.firmware) return firmwareFor(board, options);
  const kind = KINDS[board.key];
  const path = kind && firmwarePathFor(board);
  // An image that only lies in the cache does not make a command need the emulator.
  if (!path || (path === cachedFirmwarePath(board) && !kind.canRun())) return undefined;
  return kind.load(path, options);
}
