import { accessSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { attempt } from '../../node/file-error.ts';
import { compileModule } from '../../pico/build/module.ts';
import { UserError } from '../../user-error.ts';

export interface CompileOptions {
  out: string;
}

export async function compile(file: string, { out }: CompileOptions): Promise<void> {
  if (resolve(file) === resolve(out)) {
    throw new UserError(`${out} is the source itself. Give -o another name.`);
  }
  attempt(`read ${file}`, () => accessSync(file));
  const code = await compileModule(file);
  attempt(`write ${out}`, () => {
    mkdirSync(dirname(out), { recursive: true });
    writeFileSync(out, code, 'latin1');
  });
  console.log(`Wrote ${out}: ${code.length.toLocaleString('en')} bytes`);
}
