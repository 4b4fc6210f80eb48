// Puts type facts on a bundle's nodes, from the cache wherever a file and all that it depends on are unchanged.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type * as t from '@babel/types';
import type { PluginContext } from 'rollup';
import { cached } from '../cache/index.ts';
import { Inputs } from '../cache/inputs.ts';
import { progress } from '../progress.ts';
import type { Answers, Checker } from './checker.ts';
import { globalsFor } from './globals.ts';
import { isTypeScript, operandsIn } from './operations.ts';
import { UNKNOWN, type MachineTypes } from './shape.ts';

/** Nothing imports a file of global declarations, so those beside the source are read. */
const declarationsIn = (folder: string): string[] =>
  readdirSync(folder)
    .filter((name) => name.endsWith('.d.ts'))
    .map((name) => join(folder, name));

function noted<T extends { files: string[] }>(inputs: Inputs, answer: T): T {
  for (const path of answer.files) inputs.read(path);
  return answer;
}

/** What the machine that `file` exports as `name` declares. `sources` are the files of its bundle. */
export async function machineTypesIn(
  file: string,
  name: string,
  sources: string[],
): Promise<MachineTypes> {
  const hasJsDoc = (path: string): boolean =>
    /\.[cm]?js$/.test(path) && existsSync(path) && readFileSync(path, 'utf8').includes('@type');
  if (!sources.some((path) => isTypeScript(path) || hasJsDoc(path))) return { input: UNKNOWN };
  const { files, options } = globalsFor(file);
  const roots = [...new Set([file, ...declarationsIn(dirname(file)), ...files])];
  return cached(['machine types', name, roots, options], async (inputs) =>
    noted(inputs, new (await import('./checker.ts')).Checker(roots, options).machineIn(file, name)),
  );
}

/** Sets `extra.kinds` on each operand that the checker knows. */
export async function addTypes(
  context: PluginContext,
  root: t.Node,
  nameOfFile: (id: string) => string,
): Promise<void> {
  const operands = operandsIn(root);
  const files = [...context.getModuleIds()]
    .filter((id) => isTypeScript(id) && operands.has(nameOfFile(id)) && existsSync(id))
    .sort();
  const declarations = [...new Set(files.map((id) => dirname(id)))].flatMap(declarationsIn);
  const now = new Inputs();
  let checker: Checker | undefined;
  for (const id of files) {
    const answer = async (inputs: Inputs): Promise<Answers> => {
      progress.publish('reading the types');
      checker ??= new (await import('./checker.ts')).Checker([...files, ...declarations]);
      return noted(inputs, checker.answersFor(id));
    };
    const kept = await cached(['types', id, declarations], answer, { now });
    for (const path of kept.files) context.addWatchFile(path);
    for (const [key, operand] of operands.get(nameOfFile(id))!) {
      const kinds = kept.kinds[key];
      if (kinds !== undefined) operand.extra = { ...operand.extra, kinds };
    }
  }
}
