import { createNodeDevice } from '../../node/node-device.ts';
import type { PicoBuild } from '../../pico/build/index.ts';
import type { Setup } from '../../node/setup.ts';
import type { FirmwareOptions } from '../../pico/board/firmware/load.ts';
import type { DeviceOptions } from '../options.ts';
import { playFile, printFrame } from '../play-scenario.ts';

export interface RunOptions extends DeviceOptions, FirmwareOptions {
  target: 'node' | 'pico' | 'firmware';
}

const buildFor = async (setup: Setup): Promise<PicoBuild> =>
  (await import('../../pico/build/index.ts')).buildPico(setup);

async function runOnVirtualPico(file: string, options: RunOptions): Promise<void> {
  const { createPicoDevice } = await import('../../pico/board/virtual/index.ts');
  const { inOwnWords } = await import('../board-errors.ts');
  let build: PicoBuild | undefined;
  await playFile(
    file,
    options,
    async ({ setup, seed, memory }) => {
      build = await buildFor(setup);
      return createPicoDevice({ files: build.files, setup, seed, memory });
    },
    { onFrame: printFrame },
  ).catch((error: unknown) => {
    throw build ? inOwnWords(error, build) : error;
  });
}

async function runOnFirmware(file: string, options: RunOptions): Promise<void> {
  const chip = await (await import('../../pico/board/firmware/load.ts')).loadFirmware(options);
  const { FirmwareDevice } = await import('../../pico/board/firmware/device.ts');
  const { strideOnFirmware } = await import('../firmware-stride.ts');
  const { warnOfUncaught } = await import('../board-errors.ts');
  const onText = (text: string): void => void process.stderr.write(text);
  await playFile(
    file,
    options,
    async ({ setup, ...start }) => {
      const { files, map } = await buildFor(setup);
      const onError = (report: string): void => warnOfUncaught(report, map);
      return new FirmwareDevice({ ...chip, ...start, wiring: setup, files, onText, onError });
    },
    { onFrame: printFrame, stride: strideOnFirmware },
  ).then((device) => device.checkMemory());
}

export async function run(file: string, options: RunOptions): Promise<void> {
  if (options.target === 'firmware') return runOnFirmware(file, options);
  if (options.target === 'pico') return runOnVirtualPico(file, options);
  await playFile(file, options, createNodeDevice, { onFrame: printFrame });
}
