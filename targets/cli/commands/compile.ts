import { lstatSync, readFileSync } from 'node:fs';
import { basename, resolve } from 'node:path';
import { attempt } from '../../../tools/errors/file-error.ts';
import { UserError } from '../../../tools/errors/user-error.ts';
import { writeMap } from '../map-file.ts';
import { compileFile } from '../module-file.ts';
import { writeOutput } from '../output-file.ts';

export interface CompileOptions {
  out: string;
  lean?: boolean;
}

export async function compile(file: string, { out, lean }: CompileOptions): Promise<void> {
  if (resolve(file) === resolve(out)) {
    throw new UserError(`${out} is the source itself. Give -o another name.`);
  }
  attempt(`read ${file}`, () => readFileSync(file));
  const { code, map } = await compileFile(file, lean);
  writeOutput(out, code, 'latin1');
  console.log(`Wrote ${out}: ${code.length.toLocaleString('en')} bytes`);
  // Not beside /dev/stdout.
  if (lstatSync(out).isFile()) writeMap(`${out}.map`, { ...map!, file: basename(out) });
}
