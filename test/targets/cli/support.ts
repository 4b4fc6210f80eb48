import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { createInterface } from 'node:readline';

export const BIN = join(__dirname, '../../../bin/statecade.js');

/** Runs the command to its end. */
export const statecade = (args, options) =>
  spawnSync(process.execPath, [...process.execArgv, BIN, ...args], {
    encoding: 'utf8',
    ...options,
  });

/** Starts `run -`, for a test to talk to. */
export function converse(...args) {
  const child = spawn(process.execPath, [BIN, 'run', '-', ...args]);
  const lines = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  let stderr = '';
  child.stderr.on('data', (text) => (stderr += text));
  return {
    child,
    ended: once(child, 'close').then(([status]) => ({ status, stderr })),
    async ask(steps) {
      child.stdin.write(`${steps}\nshow\n`);
      return JSON.parse((await lines.next()).value);
    },
  };
}
