// The simulator's server. docs/simulator.md describes it.
import { createHash } from 'node:crypto';
import { FlashMemory } from '../flash-memory.ts';
import { readLevel } from '../levels/read-level.ts';
import type { Program } from '../program/program.ts';
import { ConsoleSession, type ConsoleOptions } from '../session/console-session.ts';
import { Hub } from '../session/hub.ts';
import { MachineSession, type MachineOptions } from '../session/machine-session.ts';
import type { Notice } from '../session/protocol.ts';
import type { Session } from '../session/session.ts';
import type { ConfiguredSetup } from '../setup.ts';
import { readCommand } from './commands.ts';
import { Pictures } from './pictures.ts';
import { serve, type Page, type Resource, type Server } from './server.ts';

/** What is simulated: the console, or one machine. */
export type Subject = { setup: ConfiguredSetup } | { program: Program };

/** By default the console is on blank flash that is not kept. */
interface SimulatorOptions extends Partial<ConsoleOptions>, MachineOptions {
  /** 0 picks a free one. */
  port?: number;
  /** Asks the page to open Stately's inspector. */
  stately?: boolean;
  /** How to start it again, but for its port. */
  command?: string;
  page: Page;
}

export interface Simulator extends Server {
  /** Starts the run, or plays it again with changed files. Throws a UserError if they will not do. */
  load(subject: Subject): void;
  /** Shows a session of the caller's own. */
  open(session: Session): void;
  /** Settles once the charts that were loaded last are drawn. */
  drawn(): Promise<void>;
  /** Shows a notice until another on this topic, or none, takes its place. */
  report(topic: string, mistake?: Notice): void;
}

export async function startSimulator(options: SimulatorOptions): Promise<Simulator> {
  const { page, stately = false, command = 'statecade sim', memory = new FlashMemory() } = options;
  const build = createHash('sha256').update(JSON.stringify(page)).digest('hex').slice(0, 12);
  const hub = new Hub({ type: 'hello', build, stately, command }, readCommand);
  const pictures = new Pictures();
  let session: Session | undefined;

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

  function load(subject: Subject): void {
    if ('setup' in subject) {
      if (session instanceof ConsoleSession) session.reload(subject.setup);
      else session = new ConsoleSession(subject.setup, { ...options, memory, readLevel });
    } else if (session instanceof MachineSession) session.reload(subject.program);
    else session = new MachineSession(subject.program, options);
    open(session);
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
    (path) => files.get(path) ?? chartAt(/^\/charts\/(\w+)\.svg$/.exec(path)?.[1]),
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
    load,
    open,
    drawn: () => drawing,
    report: (topic, mistake) => hub.report(topic, mistake),
    close: async () => void (await Promise.all([server.close(), pictures.drawer.close()])),
  };
}
