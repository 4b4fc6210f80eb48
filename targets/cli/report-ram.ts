import { UserError } from '../../tools/errors/user-error.ts';
import type { Board } from '../boards/board.ts';
import { checkRam, DoesNotFit } from '../pico/board/ram-check.ts';
import { checkFit, count, type Build } from '../pico/build/storage.ts';
import { howToGetFirmware, type Firmware } from '../project/firmware.ts';
import type { Project } from '../project/project.ts';

export function ramNotChecked(board: Board): string {
  const how = howToGetFirmware(board);
  return how
    ? `RAM was not checked. To check it, have the program started on the ${board.name}'s firmware:\n${how}`
    : `RAM was not checked, since the ${board.name} has no emulator. It has ${count(board.variables)} variables.`;
}

/** Throws if it does not fit, or does not run. */
export function describeRam(project: Project, build: Build, firmware: Firmware): string {
  const device = firmware.open(project, {}, { seed: 1 }, build);
  try {
    const lines = checkRam(device, project.ramSamples()).map((line) => `  ${line}`);
    return [`RAM as each starts, on Espruino ${firmware.version} (emulated):`, ...lines].join('\n');
  } finally {
    device.close?.();
  }
}

/** Wires a machine's parts. One that cannot load on the mock target may still run on a board. */
export async function loadIfAble(project: Project): Promise<void> {
  await project.load().catch((error: unknown) => {
    if (!(error instanceof UserError)) throw error;
  });
}

/** Throws only if it does not fit, since a user's machine may need hardware that the emulator lacks. */
export function describeMachinesRam(project: Project, build: Build, firmware: Firmware): string {
  try {
    checkFit(build);
    return describeRam(project, build, firmware);
  } catch (error) {
    if (!(error instanceof UserError) || error instanceof DoesNotFit) throw error;
    return `RAM was not checked. ${error.message}`;
  }
}
