import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { extname } from 'node:path';
import { statecade } from '../../support/command.ts';

const TYPES = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
};

/** Writes a project's site to its www/arcade and serves it. The boards' builds are slow, and left out. */
export async function serveSite(pathOf, project = ['--config', pathOf('config.json')]) {
  const args = ['site', ...project, '--no-boards', '--out', pathOf('www/arcade')];
  expect((await statecade(args)).stderr).toBe('');
  return serveFolder(pathOf);
}

/** A plain file server. */
export async function serveFolder(pathOf) {
  const served = [];
  const server = createServer(({ url: path }, response) => {
    const file = pathOf(`www${path.replace(/\/$/, '/index.html')}`);
    if (!existsSync(file)) return response.writeHead(404).end();
    served.push(file);
    response.setHeader('Content-Type', TYPES[extname(file)] ?? '').end(readFileSync(file));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return { server, served, url: `http://127.0.0.1:${server.address().port}/arcade/` };
}
