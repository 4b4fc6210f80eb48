// Jest's global set-up: a folder and a Pico builder that all test files share for one run.
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { text } from 'node:stream/consumers';
import { serialize } from 'node:v8';
import { tsImport } from 'tsx/esm/api';

/** Babel and terser are three times quicker in one warm process, outside the tests' sandboxes. */
async function startBuilder() {
  const builds = new Map();
  let builder;
  async function build(setup) {
    builder ??= tsImport('../../targets/pico/build/index.ts', import.meta.url);
    return (await builder).buildPico(JSON.parse(setup));
  }
  const server = createServer(async (request, response) => {
    const setup = await text(request);
    if (!builds.has(setup)) builds.set(setup, build(setup));
    response.end(serialize(await builds.get(setup).catch((error) => ({ error }))));
  });
  await once(server.listen(0, '127.0.0.1').unref(), 'listening');
  return `http://127.0.0.1:${server.address().port}`;
}

export default async function setUp() {
  const folder = mkdtempSync(join(tmpdir(), 'statecade-tests-'));
  process.once('exit', () => rmSync(folder, { recursive: true, force: true }));
  // Not the user's own cache.
  process.env.STATECADE_CACHE ??= resolve('node_modules/.cache/statecade');
  process.env.STATECADE_TEST_FOLDER = folder;
  process.env.STATECADE_TEST_BUILDER = await startBuilder();
}
