import type { Device } from '../../node/device.ts';
import { createNodeDevice, type NodeDeviceOptions } from '../../node/node-device.ts';
import type { StorageFile } from '../../pico/build/storage.ts';
import type { Setup } from '../../node/setup.ts';
import type { FirmwareOptions } from '../../pico/board/firmware/load.ts';
import type { DeviceOptions } from '../options.ts';
import { playFile, printFrame } from '../play-scenario.ts';

export interface RunOptions extends DeviceOptions, FirmwareOptions {
  target: 'node' | 'pico' | 'firmware';
}

const filesFor = async (setup: Setup): Promise<StorageFile[]> =>
  (await (await import('../../pico/build/index.ts')).buildPico(setup)).files;

async function createVirtualPico({ setup, seed, memory }: NodeDeviceOptions): Promise<Device> {
  const { createPicoDevice } = await import('../../pico/board/virtual/index.ts');
  return createPicoDevice({ files: await filesFor(setup), setup, seed, memory });
}

async function runOnFirmware(file: string, options: RunOptions): Promise<void> {
  const chip = await (await import('../../pico/board/firmware/load.ts')).loadFirmware(options);
  const { FirmwareDevice } = await import('../../pico/board/firmware/device.ts');
  const { strideOnFirmware } = await import('../firmware-stride.ts');
  const onText = (text: string): void => void process.stderr.write(text);
  await playFile(
    file,
    options,
    async ({ setup, ...start }) =>
      new FirmwareDevice({
        ...chip,
        ...start,
        wiring: setup,
        files: await filesFor(setup),
        onText,
      }),
    { onFrame: printFrame, stride: strideOnFirmware },
  ).then((device) => device.checkMemory());
}

export async function run(file: string, options: RunOptions): Promise<void> {
  const { target } = options;
  if (target === 'firmware') return runOnFirmware(file, options);
  await playFile(file, options, target === 'pico' ? createVirtualPico : createNodeDevice, {
    onFrame: printFrame,
  });
}
