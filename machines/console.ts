import {
  assign,
  forwardTo,
  sendTo,
  setup,
  type ActorLogic,
  type AnyStateMachine,
  type Snapshot,
} from 'xstate';
import type { InputEvent } from '../drivers/events.ts';
import { buzzer, now, store } from '../drivers/hardware.ts';
import { dimmer } from './dimmer.ts';
import { withEndingsAnnounced } from './endings.ts';
import type { ClaimEvent, DecidedEvent } from './events.ts';
import type { Game, Result } from './game.ts';
import { closeRun, saveScore, scoreOf } from './save/scores.ts';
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

/** What the player has before them, as far as a target's own controls need to know. */
export type Phase = 'menu' | 'game' | 'gameOver';

interface Context {
  boot: Boot;
  /** The menu entry that was opened last. */
  entry: number;
  game: Game;
  startedAt: number;
  /** The run is lost or won, so leaving it would throw away its score. */
  isDecided: boolean;
  /** For now, the game has a use for a short press. */
  isClaimed?: boolean;
  /** Of the last run that the player did not leave. */
  result?: Result | null;
}

/** Which games there are is known only once a console is made, so the types see them all as one. */
type GameId = 'anyGame';
type GameActors = Record<GameId, ActorLogic<Snapshot<Result | null>, InputEvent>>;

/** The game has finished, with `null` if the player left it. */
type FinishedEvent = { type: 'xstate.done.actor.screen'; output: Result | null };

const base = setup({
  types: {} as {
    context: Context;
    events: InputEvent | DecidedEvent | ClaimEvent | FinishedEvent;
    input: Boot;
  },
  actors: {
    dimmer,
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
    ...({} as GameActors),
  },
  actions: {
    restoreDisplay: () => restoreDisplay(),
    applySettings: () => applySettings(),
    tidySave: () => store.tidy(),
    silence: () => buzzer.stop(),
    /** For a target to `provide`. */
    notePhase: (() => {}) as (args: unknown, phase: Phase) => void,
    toScreen: forwardTo('screen'),
    reportActivity: sendTo('dimmer', { type: 'wake' }),
    noteEntry: assign({ entry: (_, entry: number) => entry }),
    startRun: assign({
      game: () => chosenGame(),
      startedAt: () => now(),
      isDecided: false,
      isClaimed: false,
    }),
    noteDecided: assign({ isDecided: true }),
    noteClaim: assign({ isClaimed: (_, isClaimed: boolean) => isClaimed }),
    saveScore: ({ context }, score: number) => saveScore(context.game, score),
    closeRun: () => closeRun(),
    noteResult: assign({ result: (_, result: Result | null) => result }),
  },
  guards: {
    crashed: ({ context }) => !!context.boot.fault,
    bothHeld: ({ context }) => context.boot.buttonHeld && context.boot.stickHeld,
    buttonHeld: ({ context }) => context.boot.buttonHeld,
    opened: ({ context }, entry: (typeof ENTRIES)[number]) => ENTRIES[context.entry] === entry,
    isGame: ({ context }, key: string) => context.game.key === key,
    leavesOnPress: ({ context }) =>
      !context.isDecided && !context.isClaimed && !!context.game.leavesOnPress,
    leavesOnHold: ({ context }) => !context.isDecided && !context.game.asksBeforeLeaving,
    isUndecided: ({ context }) => !context.isDecided,
    hasResult: (_, result: Result | null) => !!result,
    wantsAnotherGo: (_, playAgain: boolean) => playAgain,
  },
});

// A state hands the hardware to one machine, as `screen`. If that plays tunes, leaving stops them.
// The tag `group` marks a state that only gathers others, and keeps it out of a frame's `value`.

const startingUp = base.createStateConfig({
  tags: 'group',
  entry: 'applySettings',
  initial: 'booting',
  states: {
    booting: {
      always: [
        { guard: 'crashed', target: 'fault' },
        { guard: 'bothHeld', target: 'selfTest', actions: 'restoreDisplay' },
        { guard: 'buttonHeld', target: 'naming', actions: 'restoreDisplay' },
        { target: 'naming' },
      ],
    },
    selfTest: { invoke: { id: 'screen', src: 'selfTest', onDone: 'naming' }, exit: 'silence' },
    fault: {
      invoke: {
        id: 'screen',
        src: 'fault',
        input: ({ context }) => context.boot.fault!,
        onDone: '#console.menus',
      },
    },
    naming: { invoke: { id: 'screen', src: 'nameEntry', onDone: '#console.menus.greeting' } },
  },
});

const menus = base.createStateConfig({
  tags: 'group',
  initial: 'menu',
  states: {
    greeting: { invoke: { id: 'screen', src: 'greeting', onDone: 'menu' }, exit: 'silence' },
    gameOver: {
      entry: ['tidySave', { type: 'notePhase', params: 'gameOver' }],
      invoke: {
        id: 'screen',
        src: 'gameOver',
        input: ({ context }) => ({
          game: context.game,
          result: context.result!,
          seconds: ((now() - context.startedAt) / 1000) | 0,
        }),
        onDone: [
          {
            guard: { type: 'wantsAnotherGo', params: ({ event }) => event.output },
            target: '#console.playing',
          },
          { target: 'menu' },
        ],
      },
      exit: 'silence',
    },
    menu: {
      entry: ['closeRun', 'tidySave', { type: 'notePhase', params: 'menu' }],
      invoke: {
        id: 'screen',
        src: 'menu',
        input: ({ context }) => context.entry,
        onDone: {
          target: 'opening',
          actions: { type: 'noteEntry', params: ({ event }) => event.output },
        },
      },
      exit: 'silence',
    },
    opening: {
      always: [
        { guard: { type: 'opened', params: 'Start game' }, target: '#console.playing' },
        { guard: { type: 'opened', params: 'Settings' }, target: 'settings' },
        { guard: { type: 'opened', params: 'High scores' }, target: 'highScores' },
        { guard: { type: 'opened', params: 'How to play' }, target: 'howToPlay' },
        { target: 'about' },
      ],
    },
    settings: { invoke: { id: 'screen', src: 'settings', onDone: 'menu' }, exit: 'silence' },
    highScores: { invoke: { id: 'screen', src: 'highScores', onDone: 'menu' } },
    howToPlay: { invoke: { id: 'screen', src: 'howToPlay', onDone: 'menu' } },
    about: { invoke: { id: 'screen', src: 'about', onDone: 'menu' } },
  },
});

const gameState = (src: GameId) => ({ invoke: { id: 'screen', src } }) as const;

/** The root machine. Each game gets a state of its own under `playing`. */
export function createConsole(games: Game[]): AnyStateMachine {
  const gameMachines = Object.fromEntries(
    games.map(({ machine }) => [machine.id, withEndingsAnnounced(machine)]),
  );
  const gameStates = Object.fromEntries(
    games.map(({ machine }) => [machine.id, gameState(machine.id as GameId)]),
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
        'stick.*': { actions: ['toScreen', 'reportActivity'] },
        'button.*': { actions: ['toScreen', 'reportActivity'] },
      },
      invoke: { id: 'dimmer', src: 'dimmer' },
      initial: 'startingUp',
      states: {
        startingUp,
        menus,
        playing: {
          entry: ['closeRun', 'startRun', { type: 'notePhase', params: 'game' }],
          exit: 'silence',
          on: {
            'button.press': { guard: 'leavesOnPress', target: 'menus', actions: 'reportActivity' },
            'button.hold': { guard: 'leavesOnHold', target: 'menus', actions: 'reportActivity' },
            decided: {
              guard: 'isUndecided',
              actions: [
                'noteDecided',
                { type: 'saveScore', params: ({ event }) => event.score ?? 0 },
              ],
            },
            // Saves again, since the score or the name may have changed after the run was decided.
            'xstate.done.actor.screen': [
              {
                guard: { type: 'hasResult', params: ({ event }) => event.output },
                target: 'menus.gameOver',
                actions: [
                  { type: 'noteResult', params: ({ event }) => event.output },
                  { type: 'saveScore', params: ({ event }) => scoreOf(event.output) },
                ],
              },
              { target: 'menus', actions: { type: 'saveScore', params: 0 } },
            ],
            claim: { actions: { type: 'noteClaim', params: ({ event }) => event.isClaimed } },
          },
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
          },
        },
      },
    })
    .provide({ actors: gameMachines });
}
