import { UserError } from '../../../tools/errors/user-error.ts';
import type { FirmwareOptions } from '../../pico/board/firmware/load.ts';
import {
  checkFit,
  checkModules,
  count,
  excessOf,
  filesOf,
  roomFor,
} from '../../pico/build/storage.ts';
import { firmwareIfGiven } from '../../project/firmware.ts';
import { withFirmwaresBoard } from '../load-firmware.ts';
import { loadProject, type ProjectOptions } from '../load-project.ts';
import { mapNote } from '../map-file.ts';
import { writeFolder } from '../output-folder.ts';
import { describeMachinesRam, describeRam, loadIfAble, ramNotChecked } from '../report-ram.ts';

interface BuildOptions extends ProjectOptions, FirmwareOptions {
  out?: string;
  input?: unknown;
}

export async function build(file: string | undefined, given: BuildOptions): Promise<void> {
  const options = await withFirmwaresBoard(given);
  const project = await loadProject(file, options);
  const { out = `dist/${project.board.key}`, input } = options;
  const firmware = await firmwareIfGiven(project.board, options);
  if (firmware && file) await loadIfAble(project);
  const built = await project.build({ input });
  const [{ name: own }] = built.files;
  if (project.board.modules.includes(own))
    throw new UserError(
      `The ${project.board.name}'s firmware has a module called ${own}. Give --name another name.`,
    );
  checkModules(built);
  checkFit(built);
  if (!built.map)
    throw new UserError(`${file} is compiled already. Give its source, or upload it.`);
  const ram = firmware
    ? (file ? describeMachinesRam : describeRam)(project, built, firmware)
    : ramNotChecked(project.board);
  const files = filesOf(built);
  const written = built.app?.files ?? files;
  const mapPath = writeFolder(out, written, built.map);

  const [used, all] = [roomFor(files), project.board.storageBytes];
  console.log(`Wrote to ${out}:`);
  for (const { name, bytes } of written) console.log(`${count(bytes.length).padStart(8)}  ${name}`);
  console.log(
    `Storage used: ${count(used)} of ${count(all)} bytes (${Math.round((100 * used) / all)} %)`,
  );
  if (built.saveBytes)
    console.log(
      `The save file takes ${count(built.saveBytes)} more, which leaves ${count(-excessOf(built))}.`,
    );
  if (mapPath) console.log(mapNote(mapPath));
  console.log(ram);
  if (built.app) console.log(built.app.advice);
}
