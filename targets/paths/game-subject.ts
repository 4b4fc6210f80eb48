// One game on its console, as the explorer sees it.
import type { AnyActorRef, AnyMachineSnapshot, InspectionEvent } from 'xstate';
import { POLL_MS } from '../../drivers/joystick.ts';
import type { Game } from '../../machines/game.ts';
import type { Option } from '../../machines/save/options.ts';
import { DIFFICULTY, GAME_KEY } from '../../machines/save/settings.ts';
import { machinesUnder } from '../../tools/chart/model.ts';
import { machineOf } from '../../tools/debugger/actor-tree.ts';
import type { Move, Path, Subject } from '../../tools/explorer/subject.ts';
import { FlashMemory } from '../node/flash-memory.ts';
import { NodeDevice, withConsole } from '../node/node-device.ts';
import { saveStep } from '../node/parts/cartridge.ts';
import { CONSOLE_PARTS } from '../node/parts/index.ts';
import { holding, TAPS } from '../node/parts/joystick.ts';
import { instrument } from '../node/program/instrument.ts';
import { takeTrace } from '../node/program/probes.ts';
import { parseLine } from '../node/scenario/parse.ts';
import { consoleFor } from '../node/scenario/preamble.ts';
import { LARGEST_SEED } from '../node/seed.ts';
import { gameOf, rulesOf, type ConfiguredSetup, type GameId } from '../node/setup.ts';
import { Harness, startIn } from './harness.ts';
import { USUAL_STEPS, type Plan } from './plan.ts';

/** Through the name and the greeting, and Start game. */
const INTO_THE_GAME = ['press', 'press', 'press'];
/** Past the announcement of the score, to where right means "play again". */
const PLAY_AGAIN = ['wait 3100', 'right'];

const BOOT_COST = 40;
const OTHER_SEEDS = 2;
const MOST_VALUES = 8;
const PATIENCE_MS = { idle: 5000, awaited: 300_000 };
/** Leaving ends a try, so play seldom does. */
const LEAVING = 0.005;

/** A wait that is as long as a step of the player's. */
export function pauseFor(line: string): string | undefined {
  const { ms } = parseLine(line)!;
  return ms === undefined ? undefined : `wait ${ms}`;
}

export class ConsoleSystem extends Harness<NodeDevice> {
  constructor(
    setup: ConfiguredSetup,
    preamble: string[],
    inspect: (event: InspectionEvent) => void,
  ) {
    const start = consoleFor(startIn(preamble, CONSOLE_PARTS), setup);
    super(new NodeDevice({ ...start, inspect, isChecked: true }), CONSOLE_PARTS);
  }

  override glance(): number {
    return POLL_MS;
  }
}

class GameSystem extends ConsoleSystem {
  constructor(
    private readonly game: Game,
    ...others: ConstructorParameters<typeof ConsoleSystem>
  ) {
    super(...others);
  }

  override moves(): Move[] {
    const snapshot = this.device.actor.getSnapshot() as AnyMachineSnapshot;
    if (snapshot.matches({ menus: 'gameOver' })) return [{ steps: PLAY_AGAIN }];
    if (!snapshot.matches('playing')) return [{ steps: ['press'] }];
    const { isDecided } = snapshot.context as { isDecided: boolean };
    const { leavesOnPress, asksBeforeLeaving } = this.game;
    return [
      ...TAPS,
      ...TAPS.map(({ steps: [way] }) => ({ steps: holding(way), weight: 0.1 })),
      { steps: ['press'], weight: leavesOnPress && !isDecided ? LEAVING : 1 },
      { steps: ['hold'], weight: asksBeforeLeaving || isDecided ? 0.1 : LEAVING },
    ];
  }
}

export function gameSubject(setup: ConfiguredSetup, id: GameId): Subject<ConsoleSystem> {
  const game = gameOf(setup, id);
  const isGame = (actor: AnyActorRef): boolean =>
    !!actor._parent && !actor._parent._parent && machineOf(actor)?.id === game.machine.id;
  const own = setup.programs?.[id];
  const traced = own ? { ...setup, programs: { ...setup.programs, [id]: instrument(own) } } : setup;
  return {
    machines: machinesUnder(game.machine),
    takeTrace: own && takeTrace,
    concerns: isGame,
    pauseFor,
    bootCost: BOOT_COST,
    create: (preamble, inspect) => new GameSystem(game, traced, preamble, inspect),
    patience: (isAwaited) => (isAwaited ? PATIENCE_MS.awaited : PATIENCE_MS.idle),
  };
}

const otherChoices = ({ key, values, initial, stamp = '' }: Option): string[] =>
  Array.from(values, (_, value) => value)
    .filter((value) => value !== initial)
    .slice(0, MOST_VALUES)
    .map((value) => saveStep(key, String.fromCharCode(value) + stamp));

/** Into the game as it comes, then with each other value of each setting, and with other seeds. */
export function gameStarts(setup: ConfiguredSetup, id: GameId, seed: number): Path[] {
  const game = gameOf(setup, id);
  const options = withConsole(setup, new FlashMemory(), () => game.options?.() ?? []);
  const chosen = id === setup.games[0] ? [] : [saveStep(GAME_KEY, game.key)];
  const start = (offset: number, ...choices: string[]): Path => ({
    preamble: [`seed ${(seed + offset) % (LARGEST_SEED + 1)}`, ...chosen, ...choices],
    steps: INTO_THE_GAME,
  });
  return [
    start(0),
    ...[...options, DIFFICULTY].flatMap(otherChoices).map((choice) => start(0, choice)),
    ...Array.from({ length: OTHER_SEEDS }, (_, offset) => start(offset + 1)),
  ];
}

export const planForGames = (setup: ConfiguredSetup, seed: number): Plan => ({
  usualSteps: USUAL_STEPS.game,
  tasks: setup.games.map((id) => ({
    subject: gameSubject(setup, id),
    starts: gameStarts(setup, id, seed),
    rules: rulesOf(setup, id),
  })),
});
