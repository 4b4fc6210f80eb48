// `flash` and `upload`.
import { dirname } from 'node:path';
import { defaultSavePath } from '../../node/save/save-file.ts';
import { loadFirmwareIfGiven, type FirmwareOptions } from '../../pico/board/firmware/load.ts';
import type { BoardOptions } from '../../pico/flasher/connect.ts';
import type { Project } from '../../project/project.ts';
import { agrees } from '../ask.ts';
import { loadProject, type ProjectOptions } from '../load-project.ts';
import { describeRam } from '../report-ram.ts';
import { BOARDS_SAVE, warnOfDamage } from '../warn.ts';

interface Options extends ProjectOptions, BoardOptions, FirmwareOptions {
  start?: boolean;
  input?: unknown;
  yes?: boolean;
}

const BAR_CELLS = 30;

function drawProgress(share: number): void {
  if (!process.stderr.isTTY) return;
  const bar = '#'.repeat(Math.round(share * BAR_CELLS)).padEnd(BAR_CELLS, '.');
  process.stderr.write(`\rUploading [${bar}] ${Math.round(100 * share)} %${share < 1 ? '' : '\n'}`);
}

async function install(project: Project, options: Options, start: boolean): Promise<void> {
  const outcome = await project.install({
    backupFolder: dirname(defaultSavePath()),
    mayReplace: async (_, question) => !!options.yes || agrees(question),
    onProgress: drawProgress,
    onNews: console.log,
    onDamage: (copy) => warnOfDamage(BOARDS_SAVE, copy),
    ...options,
    start,
  });
  console.log(outcome);
}

export async function flash(file: string | undefined, options: Options): Promise<void> {
  const project = await loadProject(file, options);
  const chip = await loadFirmwareIfGiven(options);
  if (chip) console.log(describeRam(project, await project.build({ input: options.input }), chip));
  await install(project, options, true);
}

export const upload = async (file: string, options: Options): Promise<void> =>
  install(await loadProject(file, options), options, options.start ?? options.input !== undefined);
