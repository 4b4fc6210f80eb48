import { join, parse } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { AnyStateMachine } from 'xstate';
import {
  findStale,
  updateFolder,
  type FolderOptions,
  type StaleFile,
} from '../../../tools/chart/export/folder.ts';
import { UserError } from '../../../tools/errors/user-error.ts';
import { machineIn } from '../../node/program/machine.ts';
import { defaultSetup, machinesOf } from '../../node/setup.ts';
import { loadSetup } from '../load-setup.ts';
import { DEFAULT_CHARTS } from '../options.ts';

export interface ChartsOptions {
  out: string;
  check?: boolean;
  config?: string;
}

const OWN_CHARTS = fileURLToPath(new URL(`../../../${DEFAULT_CHARTS}`, import.meta.url));

const asWord = (path: string): string => (/^[\w./-]+$/.test(path) ? path : JSON.stringify(path));

function staleError(file = '', { out, config }: ChartsOptions, stale: StaleFile[]): UserError {
  const words = [
    'statecade charts',
    file && asWord(file),
    config && `--config ${asWord(config)}`,
    out !== DEFAULT_CHARTS && `--out ${asWord(out)}`,
  ];
  const lines = stale.map(({ name, problem }) => `  ${join(out, name)}: ${problem}`);
  const fix = `To fix it, run: ${words.filter(Boolean).join(' ')}`;
  return new UserError([`${out} does not match the machines.`, ...lines, fix].join('\n'));
}

async function subjectOf(
  file: string | undefined,
  config?: string,
): Promise<[AnyStateMachine, FolderOptions]> {
  if (file) {
    const { bundleProgram } = await import('../../node/program/bundle.ts');
    return [machineIn(await bundleProgram(file)), { isShared: true, name: parse(file).name }];
  }
  const setup = await loadSetup({ config }, { isReadOnly: true });
  // A config that only leaves games out says what to flash, and not what the source holds.
  const [root] = machinesOf(setup.programs ? setup : defaultSetup());
  return [root, { drawnIn: OWN_CHARTS }];
}

export async function charts(file: string | undefined, options: ChartsOptions): Promise<void> {
  const { out, check, config } = options;
  const [root, folderOptions] = await subjectOf(file, config);
  if (check) {
    const stale = findStale(out, root, folderOptions);
    if (stale.length) throw staleError(file, options, stale);
  } else {
    for (const { name, make } of await updateFolder(out, root, folderOptions)) {
      console.log(`${make ? 'Wrote' : 'Deleted'} ${join(out, name)}`);
    }
  }
  console.log(`${out} is up to date.`);
}
