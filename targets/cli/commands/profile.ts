import { loadFirmware, type FirmwareOptions } from '../../pico/board/firmware/load.ts';
import { checkFit, excessOf } from '../../pico/build/storage.ts';
import { startProfile, type Profile } from '../../pico/profile/index.ts';
import { playFile, type PlayOptions } from '../play-scenario.ts';
import { describeProfile, profileAsJson } from '../profile-report.ts';
import { warn } from '../warn.ts';

interface ProfileOptions extends PlayOptions, FirmwareOptions {
  top: number;
  json?: boolean;
}

export async function profile(file: string, options: ProfileOptions): Promise<void> {
  const chip = await loadFirmware(options);
  let finish!: () => Profile;
  const device = await playFile(file, options, async (project, start) => {
    const build = await project.build(start, true);
    // The emulator finds room for the marks, and would for a program that a board has none for.
    if (excessOf(build) > 0) checkFit(await project.build(start));
    const opened = project.onFirmware({ ...chip, warn, isTimed: true }, start, build);
    finish = startProfile(opened, build, project.sourceFiles);
    return opened;
  });
  console.log(options.json ? profileAsJson(finish()) : describeProfile(finish(), options.top));
  device.checkMemory();
}
