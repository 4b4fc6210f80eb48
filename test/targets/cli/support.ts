import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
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

export async function until(isSo) {
  while (!isSo()) await sleep(50);
}

/** Starts a command that runs until it is stopped. */
export function started(args, options) {
  const child = spawn(process.execPath, [BIN, ...args], options);
  const command = {
    text: '',
    type: (line) => child.stdin.write(`${line}\n`),
    stop: () => (child.kill('SIGINT'), ended),
  };
  const ended = once(child, 'close').then(([status]) => (command.status = status));
  for (const stream of [child.stdout, child.stderr])
    stream.on('data', (more) => (command.text += more));
  command.says = async (pattern) => {
    await until(() => pattern.test(command.text) || 'status' in command);
    expect(command.text).toMatch(pattern);
    return pattern.exec(command.text)[0];
  };
  return command;
}
