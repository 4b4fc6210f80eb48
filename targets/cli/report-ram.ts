import { UserError } from '../../tools/errors/user-error.ts';
import type { ChipOptions } from '../pico/board/firmware/board.ts';
import { checkRam, DoesNotFit } from '../pico/board/ram-check.ts';
import { checkFit, type Build } from '../pico/build/storage.ts';
import type { Project } from '../project/project.ts';

/** Throws if it does not fit, or does not run. */
export function describeRam(project: Project, build: Build, chip: ChipOptions): string {
  const device = project.onFirmware(chip, { seed: 1 }, build);
  try {
    const lines = checkRam(device, project.ramSamples()).map((line) => `  ${line}`);
    return [`RAM as each starts, on Espruino ${chip.image.version} (emulated):`, ...lines].join(
      '\n',
    );
  } finally {
    device.close();
  }
}

/** Wires a machine's parts. One that cannot load on the mock target may still run on a board. */
export async function loadIfAble(project: Project): Promise<void> {
  await project.load().catch((error: unknown) => {
    if (!(error instanceof UserError)) throw error;
  });
}

/** Throws only if it does not fit, since a user's machine may need hardware that the emulator lacks. */
export function describeMachinesRam(project: Project, build: Build, chip: ChipOptions): string {
  try {
    checkFit(build);
    return describeRam(project, build, chip);
  } catch (error) {
    if (!(error instanceof UserError) || error instanceof DoesNotFit) throw error;
    return `RAM was not checked. ${error.message}`;
  }
}
