import type { MachineEntry, Project } from '../project/project.ts';
import { loadSetup, type Loading } from './load-setup.ts';
import type { SetupOptions } from './options.ts';

export type ProjectOptions = SetupOptions & Omit<MachineEntry, 'file'>;

/** The machine in a file, or else the console that the options and the config describe. */
export async function loadProject(
  file: string | undefined,
  { name, isTrial, lean, ...options }: ProjectOptions,
  loading?: Loading,
): Promise<Project> {
  // Each kind has much code of its own, which is slow to load.
  if (file) {
    const { MachineProject } = await import('../project/machine.ts');
    return new MachineProject({ file, name, isTrial, lean });
  }
  const { ConsoleProject } = await import('../project/console.ts');
  return new ConsoleProject({ setup: await loadSetup(options, loading) });
}
