// Installs the packed package with no network: it is unpacked where npm would put it, and only the
// dependencies that it declares are linked in beside it. Its XState is the lowest that users may have.
import { execFile } from 'node:child_process';
import { mkdirSync, readFileSync, symlinkSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { promisify } from 'node:util';
import { folderWith } from '../support/project.ts';

export const manifestIn = (folder) =>
  JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));

export const run = async (cwd, command, ...args) =>
  (await promisify(execFile)(command, args, { cwd, maxBuffer: Infinity })).stdout;
export const statecade = (cwd, ...args) =>
  run(cwd, process.execPath, 'node_modules/statecade/bin/statecade.js', ...args);

async function install(tarball, folder, others = []) {
  const home = join(folder, 'node_modules/statecade');
  mkdirSync(home, { recursive: true });
  await run(folder, 'tar', 'xzf', tarball, '-C', home, '--strip-components=1');
  const { dependencies, optionalDependencies, peerDependencies } = manifestIn(home);
  const needed = Object.keys({ ...dependencies, ...optionalDependencies, ...peerDependencies });
  for (const name of new Set([...needed, ...others])) {
    mkdirSync(dirname(join(folder, 'node_modules', name)), { recursive: true });
    const source = name === 'xstate' ? 'xstate-lowest' : name;
    symlinkSync(resolve('node_modules', source), join(folder, 'node_modules', name), 'junction');
  }
}

/** Gives the folder of a project that `statecade new` has made, installed. */
export async function newProject(name, ...options) {
  const empty = folderWith({})();
  const packed = await run(
    '.',
    'npm',
    'pack',
    '--silent',
    '--offline',
    '--pack-destination',
    empty,
  );
  await install(packed.trim(), empty);
  await statecade(empty, 'new', name, ...options);
  const project = join(empty, name);
  const { dependencies, devDependencies } = manifestIn(project);
  await install(dependencies.statecade.replace('file:', ''), project, Object.keys(devDependencies));
  return project;
}
