import { inOwnWords } from '../../pico/board/errors.ts';
import type { FirmwareOptions } from '../../pico/board/firmware/load.ts';
import { checkFit, type Build } from '../../pico/build/storage.ts';
import type { Device } from '../../node/device.ts';
import type { Start } from '../../node/parts/part.ts';
import type { Project } from '../../project/project.ts';
import { loadFirmware, withFirmwaresBoard } from '../load-firmware.ts';
import { playFile, type PlayOptions } from '../play-scenario.ts';
import { warn } from '../warn.ts';

interface RunOptions extends PlayOptions, FirmwareOptions {
  target: 'node' | 'pico' | 'firmware';
  idealTime?: boolean;
}

export async function run(file: string, given: RunOptions): Promise<void> {
  const isEmulated = given.target === 'firmware';
  const options = isEmulated || given.firmware ? await withFirmwaresBoard(given) : given;
  const firmware = isEmulated && (await loadFirmware(options));
  let build: Build | undefined;

  async function open(project: Project, start: Start): Promise<Device> {
    if (options.target === 'node') return project.onMock(start);
    build = await project.build(start);
    const why = await project.whyNoRules(options.target);
    if (why) warn(`The rules are not checked: ${why}. Use --target node for that.`);
    if (!firmware) return project.onVirtualBoard(build, start, !why);
    checkFit(build);
    const onText = (text: string): unknown => process.stderr.write(text);
    return firmware.open(project, { idealTime: options.idealTime, onText, warn }, start, build);
  }

  const device = await playFile(file, options, open, true).catch((error: unknown) => {
    throw build && !firmware ? inOwnWords(error, build) : error;
  });
  device.checkMemory?.();
}
