import { ConsoleProject } from './console.ts';
import { MachineProject } from './machine.ts';
import type { Entry, Project } from './project.ts';

export const projectOf = (entry: Entry): Project =>
  'setup' in entry ? new ConsoleProject(entry) : new MachineProject(entry);
