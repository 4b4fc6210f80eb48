// `npx tsx bench/simulator-memory.ts`: the server's memory over an hour of simulated play, with
// the inspector on, one tab that reads everything and one that has stopped reading.
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { createRandom } from '../drivers/chance.ts';
import { configure } from '../targets/node/config/configure.ts';
import { FlashMemory } from '../targets/node/flash-memory.ts';
import type { Control } from '../targets/node/gestures.ts';
import { snapshotOf } from '../tools/debugger/actor-tree.ts';
import { InspectionFeed } from '../tools/debugger/inspection-feed.ts';
import { Session } from '../targets/node/session/session.ts';
import { Tab } from '../targets/node/session/tab.ts';

const MINUTE_MS = 60_000;
const MS_BETWEEN_TAPS = 250;
const TAPS_TO_A_LONG_PRESS = 100;
const MOST_GROWTH_MB = 2;
const CONTROLS: Control[] = ['up', 'down', 'left', 'right', 'press'];

setFlagsFromString('--expose-gc');
const collectGarbage = runInNewContext('gc') as () => void;

function megabytesInUse(): number {
  collectGarbage();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return (heapUsed + arrayBuffers) / 2 ** 20;
}

const session = new Session({ setup: configure({}), memory: new FlashMemory(), seed: 1 });
const tabs = [0, Infinity].map((bufferedAmount) => {
  const tab = new Tab({ bufferedAmount, send: () => undefined }, session);
  tab.feed = new InspectionFeed();
  return tab;
});
session.onInspection = (event) => tabs.forEach((tab) => tab.feed?.note(event));
const random = createRandom(1);

let games = 0;

/** Mashes the controls, gives up a game now and then, and at the menu starts the next one. */
function nextControls(): Control[] {
  if (snapshotOf(session.run.device.actor).matches({ menus: 'menu' })) {
    games++;
    return ['right', 'press'];
  }
  return [random(TAPS_TO_A_LONG_PRESS) ? CONTROLS[random(CONTROLS.length)] : 'hold'];
}

function playUntil(ms: number): void {
  while (session.run.now < ms) {
    for (const control of nextControls()) session.obey({ type: 'tap', control });
    session.update(MS_BETWEEN_TAPS);
    for (const tab of tabs) tab.refresh();
  }
}

console.log('minute   games  inputs  events  memory (MB)');
const readings = [10, 20, 30, 40, 50, 60].map((minute) => {
  playUntil(minute * MINUTE_MS);
  const megabytes = megabytesInUse();
  const figures = [
    minute,
    games,
    session.run.played,
    session.run.observer.steps,
    megabytes.toFixed(1),
  ];
  console.log(figures.map((figure) => String(figure).padStart(6)).join('  '));
  return megabytes;
});

const startedAt = performance.now();
session.obey({ type: 'seek', ms: session.run.now - 1 });
session.update(0);
console.log(
  `The slowest seek, to the end of the hour: ${Math.round(performance.now() - startedAt)} ms`,
);

const growth = readings.at(-1)! - readings[0];
console.log(`Growth from minute 10 to minute 60: ${growth.toFixed(1)} MB`);
if (growth > MOST_GROWTH_MB) process.exitCode = 1;
