// Drawing takes seconds, so a saved picture says what it was drawn from.
import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { AnyStateMachine } from 'xstate';
import { withoutSeal } from '../../output/seal.ts';
import { definitionOf } from './definition.ts';
import { signatureOf } from './signature.ts';

const SEAL = /<!-- .* Fingerprint \w+ -->\n/;

const hashOf = (...parts: unknown[]): string =>
  createHash('sha256').update(JSON.stringify(parts)).digest('hex').slice(0, 32);

function hashDrawingCode(): string {
  const folder = fileURLToPath(new URL('../diagram/', import.meta.url).href);
  const sources = readdirSync(folder)
    .filter((name) => /^\w.*\.ts$/.test(name))
    .sort()
    .map((name) => readFileSync(join(folder, name), 'utf8').replaceAll('\r', ''));
  const elk = createRequire(import.meta.url)('elkjs/package.json') as { version: string };
  return hashOf(sources, elk.version);
}

let drawingCode: string | undefined;

export const pictureName = ({ id }: AnyStateMachine): string => `${id}.svg`;

/** The fingerprint covers the picture itself too, so that an edit by hand breaks it. */
export function seal(machine: AnyStateMachine, svg: string, name = pictureName(machine)): string {
  const fingerprint = hashOf(definitionOf(machine), (drawingCode ??= hashDrawingCode()), svg);
  const comment = `<!-- ${signatureOf(name)} Fingerprint ${fingerprint} -->\n`;
  return svg.replace(/<\/svg>\s*$/, (end) => comment + end);
}

/** What `drawChart` would give, if the saved file is still that. */
export function unseal(machine: AnyStateMachine, saved = '', name?: string): string | undefined {
  const stamped = withoutSeal(saved);
  const svg = stamped.replace(SEAL, '');
  return svg !== stamped && seal(machine, svg, name) === stamped ? svg : undefined;
}
