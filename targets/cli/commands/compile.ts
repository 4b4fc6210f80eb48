import { existsSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { basename, resolve } from 'node:path';
import { pointsOf, type CodeMap } from '../../../tools/compiler/locations/source-map.ts';
import { attempt } from '../../../tools/errors/file-error.ts';
import { UserError } from '../../../tools/errors/user-error.ts';
import { originByFingerprint, type Origin } from '../../../tools/output/seal.ts';
import { writeOutputs } from '../../../tools/output/write.ts';
import { compileFile } from '../../project/module-file.ts';
import { mapNote, readMap, writeWithMap } from '../map-file.ts';

interface CompileOptions {
  out: string;
  lean?: boolean;
}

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

export async function compile(file: string, { out, lean }: CompileOptions): Promise<void> {
  attempt(`read ${file}`, () => readFileSync(file));
  if (!isStream(out) && existsSync(out) && realpathSync(file) === realpathSync(out)) {
    throw new UserError(`${out} is the source itself. Give -o another name.`);
  }
  const { code, map } = await compileFile(file, { lean });
  const module = {
    path: out,
    contents: Buffer.from(code, 'latin1'),
    originOf: (found: Buffer) => originOfModule(out, found),
  };
  const note = `Wrote ${out}: ${code.length.toLocaleString('en')} bytes`;
  if (isStream(out)) {
    writeOutputs([module], WRITER);
    // On standard output it would become part of the module.
    return console.error(note);
  }
  const mapPath = `${out}.map`;
  const hasMap = writeWithMap([module], mapPath, { ...map!, file: basename(out) }, WRITER);
  console.log(hasMap ? `${note}\n${mapNote(mapPath)}` : note);
}
