// `flash` and `upload`.
import { dirname } from 'node:path';
import { defaultSavePath } from '../../node/save/save-file.ts';
import type { FirmwareOptions } from '../../pico/board/firmware/load.ts';
import { folderAt } from '../../pico/flasher/node/folder.ts';
import { boardOptions, type BoardFlags } from '../board-options.ts';
import { firmwareIfGiven } from '../../project/firmware.ts';
import { loadProject, type ProjectOptions } from '../load-project.ts';
import { describeMachinesRam, describeRam, loadIfAble } from '../report-ram.ts';
import { warnOfJson } from '../warn-of-json.ts';

interface Options extends ProjectOptions, BoardFlags, FirmwareOptions {
  start?: boolean;
  input?: unknown;
}

const BAR_CELLS = 30;

function drawProgress(share: number): void {
  if (!process.stderr.isTTY) return;
  const bar = '#'.repeat(Math.round(share * BAR_CELLS)).padEnd(BAR_CELLS, '.');
  process.stderr.write(`\rUploading [${bar}] ${Math.round(100 * share)} %${share < 1 ? '' : '\n'}`);
}

async function install(file: string | undefined, options: Options, start: boolean): Promise<void> {
  const project = await loadProject(file, options);
  await warnOfJson(project, file);
  // Another board has other limits.
  const firmware = !(file && options.anyBoard) && (await firmwareIfGiven(project.board, options));
  if (firmware) {
    if (file) await loadIfAble(project);
    const build = await project.build({ input: options.input });
    console.log((file ? describeMachinesRam : describeRam)(project, build, firmware));
  }
  const outcome = await project.install({
    ...boardOptions(options),
    backups: folderAt(dirname(defaultSavePath())),
    onProgress: drawProgress,
    input: options.input,
    start,
  });
  console.log(outcome);
}

export const flash = (file: string | undefined, options: Options): Promise<void> =>
  install(file, options, true);

export const upload = (file: string, options: Options): Promise<void> =>
  install(file, options, options.start ?? options.input !== undefined);
