// The simulator's server. docs/simulator.md describes it.
import type { WebSocket } from 'ws';
import type { AnyStateMachine } from 'xstate';
import { machinesOf, type Setup } from '../setup.ts';
import { pictureOf } from './picture.ts';
import { configure } from '../config/configure.ts';
import { FlashMemory } from '../flash-memory.ts';
import { fingerprintOf } from './fingerprint.ts';
import { Hub } from './hub.ts';
import { serve, type Page, type Resource, type Simulator } from './server.ts';
import { Session, type SessionOptions } from '../session/session.ts';
import { writeScenario } from '../session/write-scenario.ts';

/** By default the standard console, on blank flash that is not kept. */
interface SimulatorOptions extends Partial<SessionOptions> {
  /** 0 picks a free one. */
  port?: number;
  /** Asks the page to open Stately's inspector. */
  stately?: boolean;
  /** The --config and --level options, for the header of a downloaded run. */
  startedWith?: string[];
  page: Page;
}

/** Layout is slow, so each chart is made only once. */
function chartOf(machine: AnyStateMachine, setup: Setup): [string, Resource] {
  let svg: Promise<string> | undefined;
  const read = (): Promise<string> => (svg ??= pictureOf(machine, setup));
  return [`/charts/${machine.id}.svg`, { type: 'image/svg+xml', read }];
}

/** Draws the charts that have changed, one at a time, before play reaches them. */
async function drawAhead(charts: [string, Resource][], tab: WebSocket): Promise<void> {
  // Games come after the console's own screens, and are the likeliest to be new.
  for (const [, { read }] of charts.toReversed()) {
    if (tab.readyState !== tab.OPEN) return;
    await Promise.allSettled([read()]);
  }
}

export async function startSimulator(options: SimulatorOptions): Promise<Simulator> {
  const { setup = configure({}), memory = new FlashMemory(), seed, stately = false } = options;
  const { page } = options;
  const machines = machinesOf(setup);
  const session = new Session({ setup, memory, seed });
  const hub = new Hub(session, {
    type: 'hello',
    build: fingerprintOf(page),
    stately,
    machines: machines.map(({ id }) => id),
  });

  const readRun = (): string => writeScenario(session.run, options.startedWith);
  const charts = machines.map((machine) => chartOf(machine, setup));
  const resources = new Map<string, Resource>([
    ['/', { type: 'text/html', read: () => page.html }],
    ['/app.js', { type: 'text/javascript', read: () => page.js }],
    ['/app.css', { type: 'text/css', read: () => page.css }],
    // The page has its own icon, but a browser asks for this one beside a chart or a download.
    ['/favicon.ico', { type: 'image/x-icon', read: () => '' }],
    ['/run.txt', { type: 'text/plain', read: readRun, fileName: 'statecade-run.txt' }],
    ...charts,
  ]);
  return serve(options.port, resources, (socket) => {
    hub.join(socket);
    void drawAhead(charts, socket);
  });
}
