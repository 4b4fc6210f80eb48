// An open page reloads when this changes. The machines count because the page keeps their charts.
import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Page } from './server.ts';

const MACHINES = fileURLToPath(new URL('../../../machines/', import.meta.url));

export function fingerprintOf({ html, js, css }: Page): string {
  const hash = createHash('sha256').update(html).update(js).update(css);
  for (const name of readdirSync(MACHINES, { recursive: true, encoding: 'utf8' }).sort()) {
    // An editor's lock file, such as .#game.ts, may be a link to nothing.
    if (/^[^.]+\.ts$/.test(name)) hash.update(readFileSync(join(MACHINES, name)));
  }
  return hash.digest('hex').slice(0, 12);
}
