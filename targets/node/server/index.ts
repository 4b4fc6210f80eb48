// The simulator's server. docs/simulator.md describes it.
import { createHash } from 'node:crypto';
import { Hub } from '../session/hub.ts';
import type { Offers } from '../session/offers.ts';
import type { Notice, TestView } from '../session/protocol.ts';
import type { Session } from '../session/session.ts';
import { readCommand } from './commands.ts';
import { Pictures } from './pictures.ts';
import { serve, type Finder, type Page, type Resource, type Server } from './server.ts';

interface SimulatorOptions {
  /** 0 picks a free one. */
  port?: number;
  /** Asks the page to open Stately's inspector. */
  stately?: boolean;
  /** How to start it again, but for its port. */
  command?: string;
  page: Page;
}

export interface Simulator extends Server {
  /** Shows a session, or the same one again once it has other charts. */
  open(session: Session): void;
  /** Settles once the charts that were loaded last are drawn. */
  drawn(): Promise<void>;
  /** Shows a notice until another on this topic, or none, takes its place. */
  report(topic: string, mistake?: Notice): void;
  /** Shows what `test` last found, or that it has not been run. */
  showTest(test?: TestView): void;
  /** Tells the page what it may fetch for real boards, which `find` gives by its path. */
  offer(offers: Offers, find: Finder): void;
}

export async function startSimulator(options: SimulatorOptions): Promise<Simulator> {
  const { page, stately = false, command = 'statecade sim' } = options;
  const build = createHash('sha256').update(JSON.stringify(page)).digest('hex').slice(0, 12);
  const hub = new Hub({ type: 'hello', build, stately, command }, readCommand);
  const pictures = new Pictures();
  let session: Session | undefined;
  let findOffered: Finder | undefined;

  let drawing = Promise.resolve();

  function chartAt(key = ''): Resource | undefined {
    const machine = session?.timeline.stage.charts.machineFor(key);
    return machine && { type: 'image/svg+xml', read: () => pictures.of(key, machine) };
  }

  /** One at a time, so that a chart that the page asks for waits for no more than one. */
  async function drawAhead(): Promise<void> {
    const { views = [] } = session?.timeline.stage.charts ?? {};
    // Games come after the console's own screens, and are the likeliest to be new.
    for (const { key } of views.toReversed()) await Promise.allSettled([chartAt(key)?.read()]);
  }

  function open(opened: Session): void {
    hub.open((session = opened));
    drawing = drawAhead();
  }

  const files = new Map<string, Resource>([
    ['/', { type: 'text/html', read: () => page.html }],
    ['/app.js', { type: 'text/javascript', read: () => page.js }],
    ['/app.css', { type: 'text/css', read: () => page.css }],
    // The page has its own icon, but a browser asks for this one beside a chart or a download.
    ['/favicon.ico', { type: 'image/x-icon', read: () => '' }],
    [
      '/run.txt',
      { type: 'text/plain', read: () => session?.scenario() ?? '', fileName: 'statecade-run.txt' },
    ],
  ]);
  const server = await serve(
    options.port,
    (path) =>
      files.get(path) ?? findOffered?.(path) ?? chartAt(/^\/charts\/(\w+)\.svg$/.exec(path)?.[1]),
    (socket) => {
      const visitor = hub.join(socket);
      socket.on('message', (data: Buffer) => visitor.receive(data.toString()));
      socket.on('close', () => visitor.leave());
      // After an error ws closes the socket by itself, with a code that says why.
      socket.on('error', () => undefined);
    },
  );
  return {
    url: server.url,
    open,
    drawn: () => drawing,
    report: (topic, mistake) => hub.report(topic, mistake),
    showTest: (test) => hub.show({ type: 'tested', test }),
    offer(offers, find) {
      findOffered = find;
      hub.show(offers);
    },
    close: async () => void (await Promise.all([server.close(), pictures.drawer.close()])),
  };
}
