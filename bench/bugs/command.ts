// Runs the real command on a subject, in a project of its own.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { text } from 'node:stream/consumers';
import { sourceOf, type Bug, type Subject } from './subject.ts';

export interface Outcome {
  exitCode: number | null;
  stdout: string;
  stderr: string;
  cpuSeconds: number;
}

/** Node tells a process's CPU time only to that process. Worker threads load this too. */
const TELL_CPU = `data:text/javascript,${encodeURIComponent(`
  import { writeSync } from 'node:fs';
  import { isMainThread } from 'node:worker_threads';
  if (isMainThread) process.on('exit', () => writeSync(3, JSON.stringify(process.cpuUsage())));`)}`;
const INTO_THE_GAME = ['seed 1', 'press', 'press', 'press'];

const fileOf = ({ name }: Subject): string => `${name}.ts`;

async function statecade(
  subject: Subject,
  bug: Bug | undefined,
  words: string[],
  input = '',
): Promise<Outcome> {
  const cwd = mkdtempSync(join(tmpdir(), 'statecade-bugs-'));
  try {
    mkdirSync(join(cwd, 'node_modules'));
    symlinkSync(resolve('.'), join(cwd, 'node_modules/statecade'), 'junction');
    symlinkSync(resolve('node_modules/xstate'), join(cwd, 'node_modules/xstate'), 'junction');
    writeFileSync(join(cwd, fileOf(subject)), sourceOf(subject, bug));
    const config = subject.isGame ? { games: [`./${fileOf(subject)}`] } : {};
    writeFileSync(join(cwd, 'statecade.config.json'), JSON.stringify(config));
    if (input) writeFileSync(join(cwd, 'witness.txt'), input);
    const child = spawn(
      process.execPath,
      ['--import', TELL_CPU, resolve('bin/statecade.js'), ...words],
      {
        cwd,
        stdio: ['ignore', 'pipe', 'pipe', 'pipe'],
      },
    );
    const outputs = child.stdio.slice(1).map((stream) => text(stream as NodeJS.ReadableStream));
    await once(child, 'close');
    const [stdout, stderr, usage] = await Promise.all(outputs);
    const { user = NaN, system = NaN } = JSON.parse(usage || '{}') as Partial<NodeJS.CpuUsage>;
    return { exitCode: child.exitCode, stdout, stderr, cpuSeconds: (user + system) / 1e6 };
  } finally {
    rmSync(cwd, { recursive: true });
  }
}

/** With the defaults, and no scenario to help. */
export const runTest = (subject: Subject, bug?: Bug): Promise<Outcome> =>
  statecade(subject, bug, subject.isGame ? ['test'] : ['test', fileOf(subject)]);

export function runWitness(subject: Subject, witness: string, bug?: Bug): Promise<Outcome> {
  const first = subject.isGame ? INTO_THE_GAME : [`machine ${fileOf(subject)}`];
  const lines = [...first, ...witness.split('; '), 'show'];
  return statecade(subject, bug, ['run', 'witness.txt'], lines.join('\n'));
}
