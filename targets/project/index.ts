import { consoleProjectOf } from './consoles.ts';
import { MachineProject } from './machine.ts';
import type { Entry, Project } from './project.ts';

export const projectOf = (entry: Entry): Project =>
  'setup' in entry ? consoleProjectOf(entry) : new MachineProject(entry);
