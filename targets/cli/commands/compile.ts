import { accessSync } from 'node:fs';
import { resolve } from 'node:path';
import { attempt } from '../../node/file-error.ts';
import { compileModule } from '../../pico/build/module.ts';
import { UserError } from '../../user-error.ts';
import { writeOutput } from '../output-file.ts';

export interface CompileOptions {
  out: string;
}

export async function compile(file: string, { out }: CompileOptions): Promise<void> {
  if (resolve(file) === resolve(out)) {
    throw new UserError(`${out} is the source itself. Give -o another name.`);
  }
  attempt(`read ${file}`, () => accessSync(file));
  const code = await compileModule(file);
  writeOutput(out, code, 'latin1');
  console.log(`Wrote ${out}: ${code.length.toLocaleString('en')} bytes`);
}
