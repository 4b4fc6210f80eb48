// A lock that lasts exactly as long as its process. Locks that go stale by age would shut the
// player out for a while after a crash, and would be stolen from a suspended game.
import { readdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { uptime } from 'node:os';
import { basename, dirname, join } from 'node:path';
import { onExit } from 'signal-exit';
import { UserError } from '../../../tools/errors/user-error.ts';
import { systemCodeOf } from '../../../tools/errors/file-error.ts';

const heldHere = new Set<string>();

const markerOf = (path: string, pid: number): string => `${path}.lock-${pid}`;

function isRunning(pid: number): boolean {
  try {
    // Signal 0 only asks whether the process exists.
    return process.kill(pid, 0);
  } catch (error) {
    return systemCodeOf(error) === 'EPERM';
  }
}

/** After a restart of the computer, the number in a marker belongs to some other process. */
const isFromThisBoot = (marker: string): boolean =>
  (statSync(marker, { throwIfNoEntry: false })?.mtimeMs ?? 0) > Date.now() - uptime() * 1000;

/** Another process that holds the file, if any. Clears away the markers of dead ones. */
function findRival(path: string): number | undefined {
  for (const name of readdirSync(dirname(path))) {
    const [, locked, digits] = /^(.*)\.lock-([1-9]\d*)$/.exec(name) ?? [];
    const pid = Number(digits);
    if (locked !== basename(path) || pid === process.pid) continue;
    const marker = join(dirname(path), name);
    if (isRunning(pid) && isFromThisBoot(marker)) return pid;
    rmSync(marker, { force: true });
  }
  return undefined;
}

const inUse = (path: string, pid: number): UserError =>
  new UserError(
    `${path} is in use by another Statecade (process ${pid}). ` +
      'Quit that one, or choose another file with --save. ' +
      `If none is running, delete ${markerOf(path, pid)}.`,
  );

/** Claims the file for this process, and returns the function that lets it go. */
export function lock(path: string): () => void {
  if (heldHere.has(path)) throw inUse(path, process.pid);
  const marker = markerOf(path, process.pid);
  const removeMarker = (): void => rmSync(marker, { force: true });

  // Each process puts its marker down before it looks for others, so two can never both win.
  writeFileSync(marker, '');
  const rival = findRival(path);
  if (rival) {
    removeMarker();
    throw inUse(path, rival);
  }

  heldHere.add(path);
  const forgetExit = onExit(removeMarker);
  return () => {
    heldHere.delete(path);
    forgetExit();
    removeMarker();
  };
}
