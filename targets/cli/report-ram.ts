import type { ChipOptions } from '../pico/board/firmware/board.ts';
import { checkRam } from '../pico/board/firmware/ram-check.ts';
import type { Build } from '../pico/build/storage.ts';
import type { Project } from '../project/project.ts';

/** Throws if it does not fit. */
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
