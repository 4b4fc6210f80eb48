// The CPU time of `statecade build`, on a copy of the source and with a cache of its own.
import { spawnSync } from 'node:child_process';
import { cpSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { print } from './print.ts';

const ROOT = fileURLToPath(new URL('..', import.meta.url));
const SOURCE = ['package.json', 'bin', 'drivers', 'lib', 'machines', 'targets', 'tools'];
const GAME = 'machines/games/simon/rules.ts';
const RUNS = 3;

/** Listens last, so that what the command does at its own exit is counted. */
const METER = `process.once('beforeExit', () => process.on('exit', () => {
  const { user, system } = process.cpuUsage();
  require('node:fs').writeSync(3, String((user + system) / 1e6));
}));`;

function secondsToBuild(folder: string): number {
  const { status, stderr, output } = spawnSync(
    process.execPath,
    ['--require', './meter.cjs', 'bin/statecade.js', 'build'],
    {
      cwd: folder,
      env: { ...process.env, STATECADE_CACHE: join(folder, 'cache'), STATECADE_FIRMWARE: '' },
      stdio: ['ignore', 'ignore', 'pipe', 'pipe'],
      encoding: 'utf8',
    },
  );
  if (status !== 0) throw new Error(`The build failed.\n${stderr}`);
  return Number(output[3]);
}

function edit(folder: string, change: (text: string) => string): void {
  const path = join(folder, GAME);
  const text = readFileSync(path, 'utf8');
  if (change(text) === text) throw new Error(`The benchmark found nothing to change in ${GAME}.`);
  writeFileSync(path, change(text));
}

/** In order, each with what happens before it. */
const BUILDS: Record<string, (folder: string) => void> = {
  'a first build': (folder) => rmSync(join(folder, 'cache'), { recursive: true, force: true }),
  "a build after a game's code changed": (folder) =>
    edit(folder, (text) => text.replace(/(?<=LAST_ROUND = )\d+/, (last) => `${Number(last) + 1}`)),
  "a build after a game's comments changed": (folder) => edit(folder, (text) => `// New.\n${text}`),
  'a build with nothing changed': () => {},
};

export function benchBuilds(): void {
  const folder = mkdtempSync(join(tmpdir(), 'statecade-bench-'));
  try {
    for (const name of SOURCE) cpSync(join(ROOT, name), join(folder, name), { recursive: true });
    symlinkSync(join(ROOT, 'node_modules'), join(folder, 'node_modules'), 'junction');
    writeFileSync(join(folder, 'meter.cjs'), METER);
    console.log(`\nBuilds, in CPU time: the median of ${RUNS}`);
    const runs = Array.from({ length: RUNS }, () =>
      Object.values(BUILDS).map((prepare) => (prepare(folder), secondsToBuild(folder))),
    );
    for (const [index, label] of Object.keys(BUILDS).entries()) {
      const times = runs.map((run) => run[index]).sort((a, b) => a - b);
      print(label, `${times[RUNS >> 1].toFixed(1)} s`);
    }
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
