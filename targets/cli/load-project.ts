import { projectOf } from '../project/index.ts';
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
  return projectOf(
    file ? { file, name, isTrial, lean } : { setup: await loadSetup(options, loading) },
  );
}
