// `flash` and `upload`.
import { readFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { attempt } from '../../../tools/errors/file-error.ts';
import { UserError } from '../../../tools/errors/user-error.ts';
import type { BoardName } from '../../boards/board.ts';
import { boardNamed } from '../../boards/index.ts';
import { defaultSavePath } from '../../node/save/save-file.ts';
import type { FirmwareOptions } from '../../pico/board/firmware/load.ts';
import { identify } from '../../pico/flasher/connect.ts';
import { folderAt } from '../../pico/flasher/node/folder.ts';
import { boardSuggestedBy, checkReach } from '../../pico/flasher/node/port.ts';
import { boardOptions, type BoardFlags } from '../board-options.ts';
import { firmwareIfGiven } from '../../project/firmware.ts';
import { chosenBoard } from '../chosen-board.ts';
import { loadProject, type ProjectOptions } from '../load-project.ts';
import { describeMachinesRam, describeRam, loadIfAble } from '../report-ram.ts';
import { warnOfJson } from '../warn-of-json.ts';

interface Options extends ProjectOptions, BoardFlags, FirmwareOptions {
  start?: boolean;
  input?: unknown;
}

const BAR_CELLS = 30;
/** Enough for a board that restarts as its port opens. */
const GUESS_MS = 4000;

function drawProgress(share: number): void {
  if (!process.stderr.isTTY) return;
  const bar = '#'.repeat(Math.round(share * BAR_CELLS)).padEnd(BAR_CELLS, '.');
  process.stderr.write(`\rUploading [${bar}] ${Math.round(100 * share)} %${share < 1 ? '' : '\n'}`);
}

/** A machine is built for the board that answers, unless one was chosen. Then any other is refused. */
async function boardFor(
  file: string | undefined,
  options: Options,
): Promise<BoardName | undefined> {
  const chosen = await chosenBoard(options);
  if (chosen || !file) return chosen;
  // A wrong path is told before the board is looked for.
  attempt(`read ${file}`, () => readFileSync(file));
  const likely = options.port ? await boardSuggestedBy(options.port) : undefined;
  // The same adapter could lead to a board that talks at the usual rate.
  if (likely && likely.baudRate !== boardNamed().baudRate) {
    const found = await identify(
      boardOptions({ ...options, board: likely, patienceMs: GUESS_MS }),
    ).then(
      (board) => board ?? likely,
      (error: unknown) => {
        if (!(error instanceof UserError)) throw error;
      },
    );
    if (found) return found.key;
  }
  return (await identify(boardOptions(options)))?.key;
}

async function install(file: string | undefined, options: Options, start: boolean): Promise<void> {
  const project = await loadProject(file, { ...options, for: await boardFor(file, options) });
  const { board } = project;
  if (file) checkReach(options.port, board);
  if (file && start && board.runsApps && !options.anyBoard) {
    throw new UserError(
      `On a ${board.name} that would replace its clock and launcher. Upload it without --start or --input, and require it from an app.`,
    );
  }
  await warnOfJson(project, file);
  // Another board has other limits, and the console cannot go over Bluetooth at all.
  const isChecked = file ? !options.anyBoard : board.link === 'usb';
  const firmware = isChecked && (await firmwareIfGiven(board, options));
  if (firmware) {
    if (file) await loadIfAble(project);
    const build = await project.build({ input: options.input });
    console.log((file ? describeMachinesRam : describeRam)(project, build, firmware));
  }
  const outcome = await project.install({
    ...boardOptions({ ...options, board }),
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
