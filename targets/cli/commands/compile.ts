import { existsSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { basename, parse, resolve } from 'node:path';
import { unimplementedEnqueuedIn } from '../../../tools/chart/enqueued.ts';
import { machinesUnder } from '../../../tools/chart/model.ts';
import { pointsOf, type CodeMap } from '../../../tools/compiler/locations/source-map.ts';
import { attempt } from '../../../tools/errors/file-error.ts';
import { UserError } from '../../../tools/errors/user-error.ts';
import { originByFingerprint, type Origin } from '../../../tools/output/seal.ts';
import { writeOutputs } from '../../../tools/output/write.ts';
import type { Board, BoardName } from '../../boards/board.ts';
import { boardNamed } from '../../boards/index.ts';
import { missingActionsIn, warningsOf } from '../../node/missing-actions.ts';
import { bundleProgram } from '../../node/program/bundle.ts';
import { machineIn } from '../../node/program/machine.ts';
import type { FirmwareOptions } from '../../pico/board/firmware/load.ts';
import { count, checkFit, problemsOf, type Build } from '../../pico/build/storage.ts';
import { sealed } from '../../pico/build/seal.ts';
import { compileFile, withModules } from '../../project/module-file.ts';
import { chosenBoard } from '../chosen-board.ts';
import { withFirmwaresBoard } from '../load-firmware.ts';
import { mapNote, readMap, writeWithMap } from '../map-file.ts';
import type { SetupOptions } from '../options.ts';
import { warn } from '../warn.ts';

interface CompileOptions extends FirmwareOptions, Pick<SetupOptions, 'for' | 'config'> {
  out: string;
  lean?: boolean;
  anyBoard?: boolean;
}

/** Nobody knows yet what it will be called in Storage. */
const NAME = 'machine';
const WRITER = { command: 'compile', option: '-o' };

/** Standard output is a plain file when the shell has sent it to one. */
const isStream = (path: string): boolean =>
  /^\/(dev\/(std|fd\/)|proc\/)/.test(resolve(path)) ||
  (existsSync(path) && !statSync(path).isFile());

/** Whether the code is one line that ends in its export, with each name where the map has it. */
const fitsMap = (code: string, map: CodeMap): boolean =>
  /^.*\bexports\.createActor=[^;\n]*;\r?\n$/.test(code) &&
  pointsOf(map, code).every(
    ([offset, , , , name]) =>
      name === undefined ||
      code.startsWith(map.x_statecade.shortNames[name].replace('.', ''), offset) ||
      '.])'.includes(code[offset]),
  );

function originOfModule(path: string, found: Buffer): Origin {
  const map = readMap(`${path}.map`);
  if (!map?.file) return 'foreign';
  if (map.x_statecade_files) return originByFingerprint(found, map.x_statecade_files[map.file]);
  // Version 0.1.0 kept no fingerprint.
  return fitsMap(found.toString('latin1'), map) ? 'ours' : 'edited';
}

/** Throws unless it fits its board. Gives what the firmware, if there is one, shows of its RAM. */
async function checkRoom(file: string, build: Build, options: CompileOptions): Promise<string[]> {
  const advice = 'Shorten it, or give --lean. For a larger board, give --any-board.';
  checkFit({ ...build, files: build.files.map(sealed) }, advice);
  const { firmwareIfGiven } = await import('../../project/firmware.ts');
  const board = boardNamed(build.board);
  const firmware = await firmwareIfGiven(board, options);
  if (!firmware && board.image) return [];
  // These are slow to load, and few runs need them.
  const { describeMachinesRam, loadIfAble, ramNotChecked } = await import('../report-ram.ts');
  if (!firmware) return [ramNotChecked(board)];
  const { loadProject } = await import('../load-project.ts');
  const project = await loadProject(file, { for: board.key, lean: options.lean, name: NAME });
  await loadIfAble(project);
  return [describeMachinesRam(project, await project.build(), firmware)];
}

/** A file that loads only on a board can still be compiled, but its chart cannot be looked at. */
async function warningsFor(file: string, board?: BoardName): Promise<string[]> {
  try {
    const machines = machinesUnder(machineIn(await bundleProgram(file, { board })));
    return warningsOf(missingActionsIn(machines, machines.flatMap(unimplementedEnqueuedIn)));
  } catch (error) {
    if (error instanceof UserError) return [];
    throw error;
  }
}

/** `require` looks in the firmware first, so the file's own name may not do in Storage. */
function warnOfName(out: string, board: Board): void {
  const { name } = parse(out);
  if (board.modules.includes(name))
    warn(`The ${board.name}'s firmware has a module called ${name}. Store this by another name.`);
}

export async function compile(file: string, given: CompileOptions): Promise<void> {
  const options = await withFirmwaresBoard(given);
  const { out, lean, anyBoard } = options;
  attempt(`read ${file}`, () => readFileSync(file));
  if (!isStream(out) && existsSync(out) && realpathSync(file) === realpathSync(out)) {
    throw new UserError(`${out} is the source itself. Give -o another name.`);
  }
  const board = await chosenBoard(options);
  const { code, map } = await compileFile(file, { lean, board });
  const build = await withModules({ code }, NAME, file, board);
  const ram = anyBoard ? [] : await checkRoom(file, build, options);
  [...problemsOf(build), ...(await warningsFor(file, board))].forEach((problem) => warn(problem));
  warnOfName(out, boardNamed(board));
  const module = {
    path: out,
    contents: Buffer.from(code, 'latin1'),
    originOf: (found: Buffer) => originOfModule(out, found),
  };
  const note = [
    `Wrote ${out}: ${count(code.length)} bytes`,
    ...build.files
      .slice(1)
      .map(({ name, bytes }) => `It needs the module ${name}: ${count(bytes.length)} bytes`),
    ...ram,
  ].join('\n');
  if (isStream(out)) {
    writeOutputs([module], WRITER);
    // On standard output it would become part of the module.
    return console.error(note);
  }
  const mapPath = `${out}.map`;
  const hasMap = writeWithMap([module], mapPath, { ...map!, file: basename(out) }, WRITER);
  console.log(hasMap ? `${note}\n${mapNote(mapPath)}` : note);
}
