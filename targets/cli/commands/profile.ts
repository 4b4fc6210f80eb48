import type { FirmwareOptions } from '../../pico/board/firmware/load.ts';
import { checkFit, excessOf } from '../../pico/build/storage.ts';
import type { Profiling } from '../../project/firmware.ts';
import { loadFirmware, withFirmwaresBoard } from '../load-firmware.ts';
import { playFile, type PlayOptions } from '../play-scenario.ts';
import { describeProfile, profileAsJson } from '../profile-report.ts';
import { warn } from '../warn.ts';

interface ProfileOptions extends PlayOptions, FirmwareOptions {
  top: number;
  json?: boolean;
}

export async function profile(file: string, given: ProfileOptions): Promise<void> {
  const options = await withFirmwaresBoard(given);
  const firmware = await loadFirmware(options);
  let profiling!: Profiling;
  const device = await playFile(file, options, async (project, start) => {
    const build = await project.build(start, true);
    // The emulator finds room for the marks, and would for a program that a board has none for.
    if (excessOf(build) > 0) checkFit(await project.build(start));
    profiling = await firmware.profile(project, { warn }, start, build);
    return profiling.device;
  });
  const found = profiling.finish();
  console.log(options.json ? profileAsJson(found) : describeProfile(found, options.top));
  device.checkMemory?.();
}
