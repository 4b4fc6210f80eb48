// A site's folder may hold other files too, so a list there says which are the command's.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { attempt } from '../../tools/errors/file-error.ts';
import {
  fingerprintOf,
  originByFingerprint,
  type Contents,
  type Origin,
} from '../../tools/output/seal.ts';
import { writeOutputs, type Output } from '../../tools/output/write.ts';

const MANIFEST = 'statecade-site.txt';
/** A name and its fingerprint, which version 0.1.0 left out. */
const LINE = /^((?:charts\/|boards\/)?[\w-]+\.(?:html|js|css|svg|json|zip))(?: (\w+))?$/;
const HASH_IN_NAME = /-([\da-f]{10})(?=\.(js|css)\b)/g;
/** The page of version 0.1.0, without the hashes in its names. */
const FIRST_PAGE = '1498807d869de260';

const linesOf = (text: string): string[] => text.split(/\r?\n/).filter(Boolean);

function listedIn(path: string): Map<string, string | undefined> {
  const text = existsSync(path) ? attempt(`read ${path}`, () => readFileSync(path, 'utf8')) : '';
  const matches = linesOf(text).map((line) => LINE.exec(line));
  return new Map(matches.flatMap((match) => (match ? [[match[1], match[2]]] : [])));
}

/** For a file that is listed with no fingerprint. Only a chart leaves no way to tell. */
function originWithoutFingerprint(name: string, found: Buffer): Origin {
  const text = found.toString().replaceAll('\r\n', '\n');
  if (name === 'index.html') return originByFingerprint(text.replace(HASH_IN_NAME, ''), FIRST_PAGE);
  const [[, hash] = []] = name.matchAll(HASH_IN_NAME);
  return !hash || fingerprintOf(text).startsWith(hash) ? 'ours' : 'edited';
}

export function writeSite(folder: string, files: Map<string, Contents>): void {
  const listed = listedIn(join(folder, MANIFEST));
  const outputs = [...new Set([...listed.keys(), ...files.keys()])].map((name): Output => ({
    path: join(folder, name),
    contents: files.get(name),
    originOf: (found) =>
      listed.has(name) && !listed.get(name)
        ? originWithoutFingerprint(name, found)
        : originByFingerprint(found, listed.get(name)),
  }));
  const manifest: Output = {
    path: join(folder, MANIFEST),
    contents: [...files].map(([name, contents]) => `${name} ${fingerprintOf(contents)}\n`).join(''),
    originOf: (found) =>
      linesOf(found.toString()).every((line) => LINE.test(line)) ? 'ours' : 'foreign',
  };
  writeOutputs([...outputs, manifest], { command: 'site', option: '--out' });
}
