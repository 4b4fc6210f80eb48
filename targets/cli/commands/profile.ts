import type { NodeDeviceOptions } from '../../node/node-device.ts';
import { FirmwareDevice } from '../../pico/board/firmware/device.ts';
import { Profiler } from '../../pico/board/firmware/profiler.ts';
import { findVariables } from '../../pico/board/firmware/variables.ts';
import { Marks } from '../../../tools/compiler/emit/marks.ts';
import type { FirmwareOptions } from '../../pico/board/firmware/load.ts';
import { strideOnFirmware } from '../firmware-stride.ts';
import { loadFirmware } from '../../pico/board/firmware/load.ts';
import type { DeviceOptions } from '../options.ts';
import { playFile } from '../play-scenario.ts';
import { describeProfile } from '../profile-report.ts';

export interface ProfileOptions extends DeviceOptions, FirmwareOptions {
  top: number;
}

export async function profile(file: string, options: ProfileOptions): Promise<void> {
  const chip = await loadFirmware(options);
  // The compiler takes seconds to load, so a missing image is reported first.
  const { buildPico } = await import('../../pico/build/index.ts');
  const marks = new Marks();
  let profiler!: Profiler;
  const createDevice = async ({ setup, ...start }: NodeDeviceOptions): Promise<FirmwareDevice> => {
    const { files } = await buildPico(setup, marks);
    const device = new FirmwareDevice({ ...chip, ...start, wiring: setup, files });
    profiler = new Profiler(device.board, findVariables({ ...chip, wiring: setup }));
    return device;
  };
  const device = await playFile(file, options, createDevice, { stride: strideOnFirmware });
  console.log(describeProfile(profiler, marks.list, chip, options.top));
  device.checkMemory();
}
