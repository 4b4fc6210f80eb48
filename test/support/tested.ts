// Runs `statecade test` on a machine's source, in this process.
import { UserError } from '../../tools/errors/user-error.ts';
import { bundleProgram } from '../../targets/node/program/bundle.ts';
import { testProject } from '../../targets/paths/test-project.ts';
import { projectOf } from '../../targets/project/index.ts';
import { replayed } from './machine.ts';
import { folderWith } from './project.ts';

const IMPORTS = `import { assign, createMachine, enqueueActions, fromCallback, fromPromise, setup, spawnChild } from 'xstate';`;

/** Each finding must happen again in a plain run. Most cases can do without the slow build. */
export async function tested(source, { isBuilt = false, steps = 3000 } = {}) {
  const file = folderWith({ 'machine.js': `${IMPORTS}\n${source}` })('machine.js');
  const project = projectOf({ file });
  await project.load();
  if (!isBuilt) project.build = () => Promise.reject(new UserError('Not built.'));
  const report = await testProject(project, [], { seed: 1, steps });
  const program = await bundleProgram(file);
  for (const { scenario } of [...report.failures, ...report.warnings])
    if (scenario) expect(() => replayed(program, scenario)).toThrow();
  return { ...report, missed: report.machines.flatMap(({ missed }) => missed) };
}

export const stepsOf = ({ scenario }) => scenario.trim().split('\n').slice(2);
export const saying = (text) => [
  expect.objectContaining({ message: expect.stringContaining(text) }),
];
export const CLEAN = { failures: [], warnings: [], missed: [] };
