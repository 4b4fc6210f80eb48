// The cache's folder. It only ever saves time, so an entry that cannot be read or written is a miss.
import { createHash, randomUUID } from 'node:crypto';
import fs from 'node:fs';
import { join } from 'node:path';
import { deserialize, serialize } from 'node:v8';
import envPaths from 'env-paths';

/** A build of the console takes about half a megabyte. */
export const MOST_BYTES = 50_000_000;
const CHECKSUM_LENGTH = 64;
/** Entries, and those that are half written. The folder may hold other files, which are not ours. */
const OURS = /^[0-9a-f]{64}\.build(\.[0-9a-f-]{36})?$/;

export const digestOf = (...parts: (string | Uint8Array)[]): string =>
  parts.reduce((hash, part) => hash.update(part), createHash('sha256')).digest('hex');

export const isCacheOn = (): boolean => process.env.STATECADE_CACHE !== 'off';

export const cacheFolder = (): string =>
  (isCacheOn() && process.env.STATECADE_CACHE) || envPaths('statecade', { suffix: '' }).cache;

export const fileFor = (key: string): string => join(cacheFolder(), `${key}.build`);

/** `key` is a digest. */
export function readEntry(key: string): unknown {
  try {
    const bytes = fs.readFileSync(fileFor(key));
    const body = bytes.subarray(CHECKSUM_LENGTH);
    if (bytes.toString('latin1', 0, CHECKSUM_LENGTH) !== digestOf(key, body)) return undefined;
    return deserialize(body);
  } catch {
    return undefined;
  }
}

/** Keeps an entry from being the next to go. */
export function touchEntry(key: string): void {
  fs.utimes(fileFor(key), new Date(), new Date(), () => {});
}

function dropOldest(): void {
  const files = fs
    .readdirSync(cacheFolder())
    .filter((name) => OURS.test(name))
    .map((name) => join(cacheFolder(), name))
    .map((path) => ({ path, ...fs.statSync(path, { throwIfNoEntry: false }) }));
  let total = 0;
  for (const { path, size = 0 } of files.sort((a, b) => (b.mtimeMs ?? 0) - (a.mtimeMs ?? 0))) {
    if ((total += size) > MOST_BYTES) fs.rmSync(path, { force: true });
  }
}

export function writeEntry(key: string, value: unknown): void {
  const body = serialize(value);
  const draft = `${fileFor(key)}.${randomUUID()}`;
  try {
    // A source map holds the user's source.
    fs.mkdirSync(cacheFolder(), { recursive: true, mode: 0o700 });
    fs.writeFileSync(draft, Buffer.concat([Buffer.from(digestOf(key, body)), body]));
    fs.renameSync(draft, fileFor(key));
    dropOldest();
  } catch {
    fs.rm(draft, () => {});
  }
}
