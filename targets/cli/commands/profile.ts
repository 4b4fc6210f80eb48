import type { Mark } from '../../../tools/compiler/emit/marks.ts';
import { loadFirmware, type FirmwareOptions } from '../../pico/board/firmware/load.ts';
import { Profiler } from '../../pico/board/firmware/profiler.ts';
import { checkFit, excessOf } from '../../pico/build/storage.ts';
import { playFile, type PlayOptions } from '../play-scenario.ts';
import { describeProfile } from '../profile-report.ts';
import { warn } from '../warn.ts';

interface ProfileOptions extends PlayOptions, FirmwareOptions {
  top: number;
}

export async function profile(file: string, options: ProfileOptions): Promise<void> {
  const chip = await loadFirmware(options);
  let profiler!: Profiler;
  let marks!: Mark[];
  const device = await playFile(file, options, async (project, start) => {
    const build = await project.build(start, true);
    // The emulator finds room for the marks, and would for a program that a board has none for.
    if (excessOf(build) > 0) checkFit(await project.build(start));
    const opened = project.onFirmware({ ...chip, warn }, start, build);
    [profiler, marks] = [new Profiler(opened), build.marks ?? []];
    return opened;
  });
  console.log(describeProfile(profiler, marks, chip, options.top));
  device.checkMemory();
}
