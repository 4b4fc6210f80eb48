import {
  assign,
  forwardTo,
  sendTo,
  setup,
  type AnyStateMachine,
  type DoneActorEvent,
} from 'xstate';
import type { InputEvent } from '../drivers/events.ts';
import { buzzer, now, store } from '../drivers/hardware.ts';
import { dimmer } from './dimmer.ts';
import { withEndingsAnnounced } from './endings.ts';
import type { DecidedEvent, Game, Result } from './game.ts';
import { applySettings, chosenGame, restoreDisplay } from './save/settings.ts';
import { about } from './screens/about.ts';
import { fault } from './screens/fault.ts';
import { gameOver } from './screens/game-over.ts';
import { greeting } from './screens/greeting.ts';
import { highScores } from './screens/high-scores.ts';
import { howToPlay } from './screens/how-to-play.ts';
import { ENTRIES, menu, START_GAME } from './screens/menu.ts';
import { nameEntry } from './screens/name-entry.ts';
import { selfTest } from './screens/self-test.ts';
import { settings } from './screens/settings.ts';

export interface Boot {
  /** The button was down at power-on. */
  buttonHeld: boolean;
  stickHeld: boolean;
  /** The error that ended the last console, if this one takes over from it. */
  fault?: string;
}

interface Context {
  boot: Boot;
  /** The menu entry that was opened last. */
  entry: number;
  game: Game;
  startedAt: number;
  /** The run is lost or won, so leaving it would throw away its score. */
  isDecided: boolean;
  result?: Result | null;
}

const outputOf = <T>(event: object): T => (event as DoneActorEvent<T>).output;

const base = setup({
  types: {} as { context: Context; events: InputEvent | DecidedEvent; input: Boot },
  actions: {
    restoreDisplay: () => restoreDisplay(),
    applySettings: () => applySettings(),
    makeRoomForSaves: () => store.tidy(),
    silence: () => buzzer.stop(),
    toScreen: forwardTo('screen'),
    stir: sendTo('dimmer', { type: 'stir' }),
    noteEntry: assign({ entry: ({ event }) => outputOf(event) }),
    startRun: assign({ game: () => chosenGame(), startedAt: () => now(), isDecided: false }),
    noteDecided: assign({ isDecided: true }),
    noteResult: assign({ result: ({ event }) => outputOf(event) }),
  },
  guards: {
    isRecovering: ({ context }) => !!context.boot.fault,
    wereBothHeld: ({ context }) => context.boot.buttonHeld && context.boot.stickHeld,
    wasButtonHeld: ({ context }) => context.boot.buttonHeld,
    opened: ({ context }, entry: (typeof ENTRIES)[number]) => ENTRIES[context.entry] === entry,
    isGame: ({ context }, key: string) => context.game.key === key,
    leavesOnPress: ({ context }) => !context.isDecided && !!context.game.leavesOnPress,
    leavesOnHold: ({ context }) => !context.isDecided && !context.game.asksBeforeLeaving,
    hasResult: ({ context }) => !!context.result,
    wantsAnotherGo: ({ event }) => outputOf(event),
  },
  actors: {} as Record<string, AnyStateMachine>,
});

/** A state that hands the hardware to one machine until that machine finishes. */
const screen = <const Invoke>(src: string, invoke: Invoke) =>
  ({ invoke: { id: 'screen', src, ...invoke }, exit: 'silence' }) as const;

/** The root machine. Each game gets a state of its own under `playing`. */
export function createConsole(games: Game[]): AnyStateMachine {
  const screens = {
    nameEntry,
    greeting,
    menu,
    settings,
    highScores,
    howToPlay,
    about,
    gameOver,
    selfTest,
    fault,
  };
  const gameMachines = Object.fromEntries(
    games.map(({ machine }) => [machine.id, withEndingsAnnounced(machine)]),
  );
  const gameStates = Object.fromEntries(
    games.map(({ machine }) => [
      machine.id,
      screen(machine.id, { onDone: { target: 'ended', actions: 'noteResult' } }),
    ]),
  );

  return base
    .createMachine({
      id: 'console',
      description: 'Runs one screen at a time, and passes the joystick on to it.',
      context: ({ input }) => ({
        boot: input,
        entry: START_GAME,
        game: chosenGame(),
        startedAt: 0,
        isDecided: false,
      }),
      on: {
        'stick.*': { actions: ['toScreen', 'stir'] },
        'button.*': { actions: ['toScreen', 'stir'] },
      },
      invoke: { id: 'dimmer', src: 'dimmer' },
      initial: 'booting',
      states: {
        booting: {
          entry: 'applySettings',
          always: [
            { guard: 'isRecovering', target: 'fault' },
            { guard: 'wereBothHeld', target: 'selfTest', actions: 'restoreDisplay' },
            { guard: 'wasButtonHeld', target: 'naming', actions: 'restoreDisplay' },
            { target: 'naming' },
          ],
        },
        selfTest: screen('selfTest', { onDone: 'naming' }),
        fault: screen('fault', {
          input: ({ context }: { context: Context }) => context.boot.fault,
          onDone: 'menu',
        }),
        naming: screen('nameEntry', { onDone: 'greeting' }),
        greeting: screen('greeting', { onDone: 'menu' }),
        menu: {
          entry: 'makeRoomForSaves',
          ...screen('menu', {
            input: ({ context }: { context: Context }) => context.entry,
            onDone: { target: 'opening', actions: 'noteEntry' },
          }),
        },
        opening: {
          always: [
            { guard: { type: 'opened', params: 'Start game' }, target: 'playing' },
            { guard: { type: 'opened', params: 'Settings' }, target: 'settings' },
            { guard: { type: 'opened', params: 'High scores' }, target: 'highScores' },
            { guard: { type: 'opened', params: 'How to play' }, target: 'howToPlay' },
            { target: 'about' },
          ],
        },
        settings: screen('settings', { onDone: 'menu' }),
        highScores: screen('highScores', { onDone: 'menu' }),
        howToPlay: screen('howToPlay', { onDone: 'menu' }),
        about: screen('about', { onDone: 'menu' }),
        playing: {
          entry: 'startRun',
          on: {
            'button.press': { guard: 'leavesOnPress', target: 'menu', actions: 'stir' },
            'button.hold': { guard: 'leavesOnHold', target: 'menu', actions: 'stir' },
            decided: { actions: 'noteDecided' },
          },
          onDone: [{ guard: 'hasResult', target: 'gameOver' }, { target: 'menu' }],
          initial: 'loading',
          states: {
            loading: {
              always: games.map(({ key, machine }, index) => ({
                guard:
                  index < games.length - 1 ? ({ type: 'isGame', params: key } as const) : undefined,
                target: machine.id,
              })),
            },
            ...gameStates,
            ended: { type: 'final' },
          },
        },
        gameOver: {
          entry: 'makeRoomForSaves',
          ...screen('gameOver', {
            input: ({ context }: { context: Context }) => ({
              game: context.game,
              result: context.result,
              seconds: ((now() - context.startedAt) / 1000) | 0,
            }),
            onDone: [{ guard: 'wantsAnotherGo', target: 'playing' }, { target: 'menu' }],
          }),
        },
      },
    })
    .provide({ actors: { dimmer, ...screens, ...gameMachines } });
}
