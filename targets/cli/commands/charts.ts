import { join } from 'node:path';
import { findStale, updateFolder, type StaleFile } from '../../../tools/chart/export/folder.ts';
import { UserError } from '../../../tools/errors/user-error.ts';
import { commandLine } from '../command-line.ts';
import { loadProject } from '../load-project.ts';
import { DEFAULT_CHARTS, type SetupOptions } from '../options.ts';

interface ChartsOptions extends Pick<SetupOptions, 'for' | 'config'> {
  out: string;
  check?: boolean;
  mermaid?: boolean;
}

function staleError(
  file: string | undefined,
  { out, config, mermaid, for: board }: ChartsOptions,
  stale: StaleFile[],
): UserError {
  const fix = commandLine(['charts', file, mermaid ? '--mermaid' : undefined], {
    for: board,
    config,
    out: out === DEFAULT_CHARTS ? undefined : out,
  });
  const lines = stale.map(({ name, problem }) => `  ${join(out, name)}: ${problem}`);
  return new UserError(
    [`${out} does not match the machines.`, ...lines, `To fix it, run: ${fix}`].join('\n'),
  );
}

export async function charts(file: string | undefined, options: ChartsOptions): Promise<void> {
  const { out, check, mermaid } = options;
  const project = await loadProject(file, options, { isReadOnly: true });
  const [root, projectOptions] = await project.charts();
  const folderOptions = { ...projectOptions, mermaid };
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
