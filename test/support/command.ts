// The `statecade` command in this process, which is seconds quicker than starting another.
import { Console } from 'node:console';
import { PassThrough } from 'node:stream';
// It keeps the working folder that it is loaded in.
import 'esbuild';
import { main } from '../../targets/cli/main.ts';

/** Keeps what is written, as a pipe would. Gives the function that ends this and gives the text. */
function capture(stream) {
  const { isTTY } = stream;
  const listeners = stream.listeners('error');
  // All the test files of one worker share it, and Node's warning would land in the text.
  stream.setMaxListeners(0);
  const write = jest.spyOn(stream, 'write').mockImplementation((...args) => {
    if (typeof args.at(-1) === 'function') process.nextTick(args.at(-1));
    return true;
  });
  stream.isTTY = false;
  return () => {
    const text = write.mock.calls.map(([chunk]) => chunk).join('');
    write.mockRestore();
    stream.isTTY = isTTY;
    for (const listener of stream.listeners('error'))
      if (!listeners.includes(listener)) stream.off('error', listener);
    return text;
  };
}

/** Runs the command to its end, and gives what `spawnSync` would. `env` is added to this process's. */
export async function statecade(args, { cwd = '.', input = '', env = {} } = {}) {
  const [home, { exitCode }] = [process.cwd(), process];
  process.chdir(cwd);
  const stdin = jest
    .spyOn(process, 'stdin', 'get')
    .mockReturnValue(Object.assign(new PassThrough().end(input), { fd: 0 }));
  const variables = jest.replaceProperty(process, 'env', { ...process.env, ...env });
  const [stdout, stderr] = [process.stdout, process.stderr].map(capture);
  // Jest's console does not write to those streams.
  const { console } = globalThis;
  globalThis.console = new Console(process.stdout, process.stderr);
  process.exitCode = 0;

  // It reports every error itself, and so never throws.
  await main([process.execPath, 'statecade', ...args]);

  const result = { status: process.exitCode, stdout: stdout(), stderr: stderr() };
  process.exitCode = exitCode;
  globalThis.console = console;
  variables.restore();
  stdin.mockRestore();
  process.chdir(home);
  return result;
}
