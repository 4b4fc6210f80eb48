// `npx tsx bench/simulator-hour.ts`: an hour of simulated play, with the inspector on, one tab that
// reads everything and one that has stopped reading. It gives the memory, and times the timeline.
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { createRandom } from '../drivers/random.ts';
import { configure } from '../targets/node/config/configure.ts';
import { FlashMemory } from '../targets/node/flash-memory.ts';
import type { Control } from '../targets/node/gestures.ts';
import { ConsoleSession } from '../targets/node/session/console-session.ts';
import type { Command } from '../targets/node/session/protocol.ts';
import { Tab } from '../targets/node/session/tab.ts';
import { InspectionFeed } from '../tools/debugger/inspection-feed.ts';

const MINUTE_MS = 60_000;
const MS_BETWEEN_TAPS = 250;
const TAPS_TO_A_LONG_PRESS = 100;
const CONTROLS: Control[] = ['up', 'down', 'left', 'right', 'press'];
const SEEKS = 200;
const SLOWEST_SEEK_MS = 300;

setFlagsFromString('--expose-gc');
const collectGarbage = runInNewContext('gc') as () => void;

function megabytesInUse(): number {
  collectGarbage();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return (heapUsed + arrayBuffers) / 2 ** 20;
}

const setup = configure({});
const session = new ConsoleSession(setup, { memory: new FlashMemory(), seed: 1 });
const tabs = [0, Infinity].map((bufferedAmount) => {
  const tab = new Tab({ bufferedAmount, send: () => undefined });
  tab.feed = new InspectionFeed();
  return tab;
});
session.onInspection = (event) => tabs.forEach((tab) => tab.feed?.note(event));
const refresh = (): void => tabs.forEach((tab) => tab.refresh(session));
const random = createRandom(1);

let games = 0;

/** Mashes the controls, gives up a game now and then, and at the menu starts the next one. */
function nextControls(): Control[] {
  if (session.timeline.moment.actors[0].state === 'menus.menu') {
    games++;
    return ['right', 'press'];
  }
  return [random(TAPS_TO_A_LONG_PRESS) ? CONTROLS[random(CONTROLS.length)] : 'hold'];
}

function playUntil(ms: number): void {
  while (session.timeline.ms < ms) {
    for (const control of nextControls()) session.obey({ type: 'tap', control });
    session.update(MS_BETWEEN_TAPS);
    refresh();
  }
}

/** Until the tab has been sent everything, with one of the server's regular updates on the way. */
function timed(work: () => void): number {
  const startedAt = performance.now();
  work();
  session.update(0);
  refresh();
  return performance.now() - startedAt;
}

const timeOf = (command: Command): number => timed(() => session.obey(command));
const report = (label: string, ms: number): void =>
  console.log(`${label.padEnd(56)}${ms.toFixed(0).padStart(6)} ms`);

console.log('minute   games  inputs  events  memory (MB)');
for (const minute of [0, 10, 20, 30, 40, 50, 60]) {
  playUntil(minute * MINUTE_MS);
  const { played, moment } = session.timeline;
  const figures = [minute, games, played, moment.steps, megabytesInUse().toFixed(1)];
  console.log(figures.map((figure) => String(figure).padStart(6)).join('  '));
  if (minute === 10)
    report(
      'A reload after ten minutes',
      timed(() => session.reload(setup)),
    );
}

const endMs = session.timeline.ms;
const places = [endMs - 1, 0, ...Array.from({ length: SEEKS - 2 }, () => random(3600) * 1000)];
const seeks = places.map((ms) => timeOf({ type: 'seek', ms })).sort((a, b) => a - b);
report(`The median of ${SEEKS} seeks`, seeks[SEEKS / 2]);
report('The slowest', seeks[SEEKS - 1]);

session.obey({ type: 'present' });
report('A step back from the end', timeOf({ type: 'stepBack' }));
session.obey({ type: 'seek', ms: endMs - 1000 });
report('An input at once after a seek to the last second', timeOf({ type: 'tap', control: 'up' }));
report(
  'A reload after the hour',
  timed(() => session.reload(setup)),
);

if (seeks[SEEKS - 1] >= SLOWEST_SEEK_MS) process.exitCode = 1;
