import { createNodeDevice } from '../../node/node-device.ts';
import { namesMachine } from '../../node/scenario/machine-steps.ts';
import { readTextFile } from '../../node/text-file.ts';
import type { StorageFile } from '../../pico/build/storage.ts';
import type { Setup } from '../../node/setup.ts';
import type { FirmwareOptions } from '../../pico/board/firmware/load.ts';
import type { BoardErrors } from '../board-errors.ts';
import type { DeviceOptions } from '../options.ts';
import { playFile, printFrame } from '../play-scenario.ts';

export interface RunOptions extends DeviceOptions, FirmwareOptions {
  target: 'node' | 'pico' | 'firmware';
  machine?: string;
}

async function buildFor(setup: Setup): Promise<{ files: StorageFile[]; errors: BoardErrors }> {
  const { buildPico } = await import('../../pico/build/index.ts');
  const { BoardErrors } = await import('../board-errors.ts');
  const build = await buildPico(setup);
  return { files: build.files, errors: new BoardErrors(build) };
}

async function runOnVirtualPico(file: string, options: RunOptions, text?: string): Promise<void> {
  const { createPicoDevice } = await import('../../pico/board/virtual/index.ts');
  let errors: BoardErrors | undefined;
  await playFile(
    file,
    options,
    async ({ setup, seed, memory }) => {
      const build = await buildFor(setup);
      ({ errors } = build);
      return createPicoDevice({ files: build.files, setup, seed, memory });
    },
    { text, onFrame: printFrame },
  ).catch((error: unknown) => {
    throw errors ? errors.inOwnWords(error) : error;
  });
}

async function runOnFirmware(file: string, options: RunOptions, text?: string): Promise<void> {
  const chip = await (await import('../../pico/board/firmware/load.ts')).loadFirmware(options);
  const { FirmwareDevice } = await import('../../pico/board/firmware/device.ts');
  const { strideOnFirmware } = await import('../firmware-stride.ts');
  const onText = (text: string): void => void process.stderr.write(text);
  const device = await playFile(
    file,
    options,
    async ({ setup, ...start }) => {
      const { files, errors } = await buildFor(setup);
      return new FirmwareDevice({
        ...chip,
        ...start,
        wiring: setup,
        files,
        onText,
        onError: errors.warnOf,
      });
    },
    { text, onFrame: printFrame, stride: strideOnFirmware },
  );
  device.checkMemory();
}

export async function run(file: string, options: RunOptions): Promise<void> {
  const text = file === '-' ? undefined : await readTextFile(file);
  if (options.machine || namesMachine(text ?? ''))
    return (await import('../run-machine.ts')).runMachine(text, options);
  if (options.target === 'firmware') return runOnFirmware(file, options, text);
  if (options.target === 'pico') return runOnVirtualPico(file, options, text);
  await playFile(file, options, createNodeDevice, { text, onFrame: printFrame });
}
