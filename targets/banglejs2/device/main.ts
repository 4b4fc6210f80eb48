// The app on the Bangle.js 2. Its timers are those of clock.ts.
import { content, games, hasOwnGames, ownKeys } from 'statecade:setup';
import { createActor } from 'xstate';
import { createBuzzer } from '../../../drivers/buzzer.ts';
import type { InputEvent } from '../../../drivers/events.ts';
import { buzzer, connect } from '../../../drivers/hardware.ts';
import { withOwnKeys } from '../../../drivers/save/own-keys.ts';
import { createStore } from '../../../drivers/save/store.ts';
import type { Timers } from '../../../drivers/timers.ts';
import { insert } from '../../../machines/cartridge.ts';
import { createConsole, type Phase } from '../../../machines/console.ts';
import { random } from '../../pico/device/random.ts';
import { noteTouch, stayAwakeWhile } from './awake.ts';
import { bangle, guarded, now, onFault, setPaused, stopAll } from './bangle.ts';
import { lcd, matrix, redraw } from './display.ts';
import { createSaveFlash } from './flash.ts';
import { readQuietMode, setTone } from './motor.ts';
import { watchTouches } from './touch.ts';

const CONTROLS = '\nStick: swipe\nPress: tap\nHold:side button';

let phase: Phase;
const consoleMachine = createConsole(games).provide({
  actions: { notePhase: (_: unknown, next: unknown) => void (phase = next as Phase) },
});
const timers = { setTimeout, setInterval, clearTimeout } as unknown as Timers;

// The build has reworded the built-in games' help, but a user's text stays as it is.
if (hasOwnGames)
  for (const game of games) if (/stick|press|hold/i.test(game.help)) game.help += CONTROLS;

content.games = games;
insert(content);
const store = createStore(createSaveFlash());
connect({
  lcd,
  matrix,
  buzzer: createBuzzer(setTone, timers),
  store: ownKeys ? withOwnKeys(store, ownKeys) : store,
  random,
  now,
});

/** It keeps the actor to itself: one that gets out would need snapshots, which slow every step. */
let deliver: (event: InputEvent) => void;
const isPlaying = (): boolean => phase === 'game';

function start(fault?: string): void {
  phase = 'menu';
  stayAwakeWhile(isPlaying);
  const actor = createActor(consoleMachine, {
    input: { buttonHeld: false, stickHeld: false, fault },
  });
  deliver = (event) => actor.send(event);
  actor.start();
}

function send(event: InputEvent): void {
  noteTouch();
  guarded(() => deliver(event));
}

const letGo = watchTouches(send);

function fail(error: unknown): void {
  print('Uncaught ' + String(error) + '\n' + ((error as Error | undefined)?.stack ?? ''));
  buzzer.stop();
  letGo();
  stopAll();
  start(String(error));
}

function goBack(): void {
  // Loading the clock ends every timer and listener, and restores the firmware's options.
  if (phase === 'menu') load();
  else if (isPlaying()) send({ type: 'button.hold' });
  // There are two such screens.
  else for (let left = 2; left-- && phase === 'gameOver';) send({ type: 'button.press' });
}

function setLocked(isLocked: boolean): void {
  letGo();
  noteTouch();
  setPaused(isLocked);
  readQuietMode();
  redraw(isLocked);
}

onFault(fail);
// No timer or touch of ours is under way when a promise is found to have failed.
process.on('uncaughtException', (error) => {
  if (!String(error).includes('Unhandled promise')) throw error;
  fail(error);
});
bangle.on('lock', setLocked);
setWatch(goBack, BTN1, { repeat: true, edge: 'rising' });

setLocked(false);
guarded(() => start());
if (bangle.isLocked()) setLocked(true);

// For whoever plays a scenario on it. Quoted, so that they keep their names.
const hooks: Record<string, unknown> = {};
hooks['isPlaying'] = isPlaying;
hooks['fail'] = fail;
(global as Record<string, unknown>)['statecade'] = hooks;
