import { inOwnWords } from '../../pico/board/errors.ts';
import { loadFirmware, type FirmwareOptions } from '../../pico/board/firmware/load.ts';
import { checkFit, type Build } from '../../pico/build/storage.ts';
import type { Device } from '../../node/device.ts';
import type { Start } from '../../node/parts/part.ts';
import type { Project } from '../../project/project.ts';
import { playFile, type PlayOptions } from '../play-scenario.ts';
import { warn } from '../warn.ts';

interface RunOptions extends PlayOptions, FirmwareOptions {
  target: 'node' | 'pico' | 'firmware';
  idealTime?: boolean;
}

export async function run(file: string, options: RunOptions): Promise<void> {
  const chip = options.target === 'firmware' && (await loadFirmware(options));
  let build: Build | undefined;

  async function open(project: Project, start: Start): Promise<Device> {
    if (options.target === 'node') return project.onMock(start);
    build = await project.build(start);
    const why = await project.whyNoRules(options.target);
    if (why) warn(`The rules are not checked: ${why}. Use --target node for that.`);
    if (!chip) return project.onVirtualBoard(build, start, !why);
    checkFit(build);
    const onText = (text: string): unknown => process.stderr.write(text);
    return project.onFirmware(
      { ...chip, idealTime: options.idealTime, onText, warn },
      start,
      build,
    );
  }

  const device = await playFile(file, options, open, true).catch((error: unknown) => {
    throw build && !chip ? inOwnWords(error, build) : error;
  });
  device.checkMemory?.();
}
