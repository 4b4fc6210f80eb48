// HTTP and the WebSocket, for this computer's browser and for no other site in it.
import { once } from 'node:events';
import {
  createServer,
  type IncomingMessage,
  type Server as HttpServer,
  type ServerResponse,
} from 'node:http';
import type { AddressInfo } from 'node:net';
import { WebSocketServer, type WebSocket } from 'ws';
import { UserError } from '../../../tools/errors/user-error.ts';
import { explain, systemCodeOf } from '../../../tools/errors/file-error.ts';
import type { Contents } from '../../../tools/output/seal.ts';
import { NOT_MADE } from '../session/offers.ts';
import { LARGEST_MESSAGE_BYTES } from './commands.ts';

export interface Page {
  html: string;
  js: string;
  css: string;
}

export interface Resource {
  type: string;
  read: () => Contents | Promise<Contents>;
  /** Makes it a download. */
  fileName?: string;
}

export type Finder = (path: string) => Resource | undefined;

export interface Server {
  url: string;
  close(): Promise<void>;
}

const DEFAULT_PORT = 5808;
const ADDRESS = '127.0.0.1';
const GOING_AWAY = 1001;

const policyFor = (host: string): string =>
  "default-src 'none'; script-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' data:; " +
  `connect-src 'self' ws://${host}; base-uri 'none'; form-action 'none'; frame-ancestors 'none'`;

/** The Host stops a site that points its own name here, and the Origin one that just calls. */
function isOwn({ headers: { host, origin }, socket }: IncomingMessage): boolean {
  const hosts = [ADDRESS, 'localhost'].map((name) => new URL(`http://${name}:${socket.localPort}`));
  return hosts.some((own) => host === own.host && (origin ?? own.origin) === own.origin);
}

const pathOf = ({ url = '' }: IncomingMessage): string => url.split('?', 1)[0];

async function respond(
  find: Finder,
  request: IncomingMessage,
  response: ServerResponse,
): Promise<void> {
  const send = (status: number, body: Contents, type = 'text/plain'): void => {
    response.writeHead(status, {
      'Content-Type': typeof body === 'string' ? `${type}; charset=utf-8` : type,
      'Cache-Control': 'no-store',
      'Cross-Origin-Resource-Policy': 'same-origin',
      'Referrer-Policy': 'no-referrer',
      'X-Content-Type-Options': 'nosniff',
    });
    response.end(body);
  };
  if (!isOwn(request)) return send(403, 'Open the address that statecade sim printed.\n');
  response.setHeader('Content-Security-Policy', policyFor(request.headers.host!));

  const resource = find(pathOf(request));
  if (!resource) return send(404, 'The simulator has no such file.\n');
  if (request.method !== 'GET' && request.method !== 'HEAD') {
    response.setHeader('Allow', 'GET, HEAD');
    return send(405, "The simulator's files can only be read.\n");
  }
  try {
    const body = await resource.read();
    if (resource.fileName) {
      response.setHeader('Content-Disposition', `attachment; filename="${resource.fileName}"`);
    }
    send(200, body, resource.type);
  } catch (error) {
    if (error instanceof UserError) send(NOT_MADE, error.message);
    else send(500, `The simulator failed: ${String(error)}\n`);
  }
}

/** A port that was asked for must be had. The default one gives way to any that is free. */
async function listen(server: HttpServer, port: number | undefined): Promise<void> {
  try {
    await once(server.listen(port ?? DEFAULT_PORT, ADDRESS), 'listening');
  } catch (error) {
    if (port === undefined) return listen(server, 0);
    const cause = systemCodeOf(error) === 'EADDRINUSE' ? 'it is in use' : explain(error);
    throw new UserError(
      `Cannot listen on port ${port}: ${cause}. Choose another with --port, or --port 0 for any.`,
    );
  }
}

export async function serve(
  port: number | undefined,
  find: Finder,
  onSocket: (socket: WebSocket) => void,
): Promise<Server> {
  const server = createServer((request, response) => void respond(find, request, response));
  const sockets = new WebSocketServer({
    noServer: true,
    path: '/socket',
    maxPayload: LARGEST_MESSAGE_BYTES,
    verifyClient: ({ req }, decide) => decide(isOwn(req), 403),
  });
  server.on('upgrade', (request, socket, head) =>
    sockets.handleUpgrade(request, socket, head, onSocket),
  );
  await listen(server, port);

  return {
    url: `http://${ADDRESS}:${(server.address() as AddressInfo).port}/`,
    async close() {
      const closed = [server, sockets].map((each) => new Promise((done) => each.close(done)));
      for (const socket of sockets.clients) {
        socket.close(GOING_AWAY, 'The simulator was stopped.');
        // A frozen tab would never answer.
        socket.terminate();
      }
      server.closeAllConnections();
      await Promise.all(closed);
    },
  };
}
