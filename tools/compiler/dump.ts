// With STATECADE_DEBUG set, a build leaves the program in a file after each of its stages.
import { mkdtempSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { generate } from '@babel/generator';
import type * as t from '@babel/types';

/** Gives back what it is given. */
type Dump = (stage: string, program: t.File) => t.File;

export function dumpsOf(part: string): Dump {
  if (!process.env.STATECADE_DEBUG) return (_stage, program) => program;
  const folder = mkdtempSync(join(tmpdir(), `statecade-${part}-`));
  console.error(`The stages of ${part}() are in ${folder}`);
  let count = 0;
  return (stage, program) => {
    const name = `${String(count++).padStart(2, '0')}-${stage.replaceAll(' ', '-')}.js`;
    writeFileSync(join(folder, name), generate(program).code);
    return program;
  };
}
