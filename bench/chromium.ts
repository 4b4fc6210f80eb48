// Starts Chromium and `statecade sim`, for the tests and the latency benchmark.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { delimiter, join, resolve } from 'node:path';
import { createInterface } from 'node:readline';
import { chromium, type Browser, type Page } from 'playwright-core';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome'];

export const NO_CHROMIUM = 'Chromium is not on PATH, and CHROMIUM_BIN is not set.';

export const chromiumPath =
  process.env.CHROMIUM_BIN ||
  (process.env.PATH ?? '')
    .split(delimiter)
    .flatMap((folder) => NAMES.map((name) => join(folder, name)))
    .find((path) => existsSync(path));

export const launchChromium = (): Promise<Browser> =>
  chromium.launch({
    executablePath: chromiumPath,
    // No name resolves, so nothing can leave this computer.
    args: ['--disable-gpu', '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1'],
  });

interface Server {
  url: string;
  stop(): Promise<unknown>;
}

export async function startServer(args: string[], port = '0', cwd?: string): Promise<Server> {
  const command = [
    resolve('bin/statecade.js'),
    'sim',
    '--no-open',
    '--seed',
    '1',
    '--port',
    port,
    ...args,
  ];
  const child = spawn(process.execPath, command, { cwd, stdio: ['ignore', 'pipe', 'inherit'] });
  const ended = once(child, 'close');
  for await (const line of createInterface({ input: child.stdout })) {
    const url = /http:\/\/127\.0\.0\.1:\d+/.exec(line)?.[0];
    if (!url) continue;
    child.stdout.resume();
    return { url, stop: () => (child.kill(), ended) };
  }
  throw new Error('The simulator ended without printing its URL.');
}

/** Waits until the LCD shows this text. */
export const sees = (page: Page, text: string): Promise<void> =>
  page.locator(`.lcd[aria-label*="${text}"]`).waitFor();
