import { join } from 'node:path';
import { createConsole } from '../../../machines/console.ts';
import { findStale, updateFolder, type StaleFile } from '../../../tools/chart/export/folder.ts';
import { cartridgeOf, defaultSetup } from '../../node/setup.ts';
import { UserError } from '../../../tools/errors/user-error.ts';
import { DEFAULT_CHARTS } from '../options.ts';

export interface ChartsOptions {
  out: string;
  check?: boolean;
}

function staleError(out: string, stale: StaleFile[]): UserError {
  const folder = /^[\w./-]+$/.test(out) ? out : JSON.stringify(out);
  const command = out === DEFAULT_CHARTS ? 'statecade charts' : `statecade charts --out ${folder}`;
  const lines = stale.map(({ name, problem }) => `  ${join(out, name)}: ${problem}`);
  return new UserError(
    [`${out} does not match the machines.`, ...lines, `To fix it, run: ${command}`].join('\n'),
  );
}

export async function charts({ out, check }: ChartsOptions): Promise<void> {
  const root = createConsole(cartridgeOf(defaultSetup()).games);
  if (check) {
    const stale = findStale(out, root);
    if (stale.length) throw staleError(out, stale);
  } else {
    for (const { name, make } of await updateFolder(out, root)) {
      console.log(`${make ? 'Wrote' : 'Deleted'} ${join(out, name)}`);
    }
  }
  console.log(`${out} is up to date.`);
}
