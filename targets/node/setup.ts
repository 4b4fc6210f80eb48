// What a target needs to know about one console: the software on it and how it is wired.
import type { AnyStateMachine } from 'xstate';
import {
  DEFAULT_PINS,
  type MatrixKind,
  type Orientation,
  type Pins,
  type StickAxes,
} from '../../drivers/espruino/wiring.ts';
import { cartridge, insert, type Cartridge } from '../../machines/cartridge.ts';
import { createConsole } from '../../machines/console.ts';
import type { LevelPlan } from '../../machines/game-host.ts';
import type { Game } from '../../machines/game.ts';
import * as catalogue from '../../machines/games/index.ts';
import { valueKey } from '../../machines/save/own-value.ts';
import { wrap } from '../../machines/text.ts';
import manifest from '../../package.json' with { type: 'json' };
import { machinesUnder } from '../../tools/chart/model.ts';
import { checkGames, keysLeftBy, keysOf } from './check-games.ts';
import { levelTaker } from './hosts.ts';
import { examineGame } from './program/evaluate.ts';
import { gameExportOf } from './program/game.ts';
import type { Program } from './program/program.ts';
import type { Rules } from './rule-type.ts';
import { readRules } from './rules.ts';

export type BuiltInGame = keyof typeof catalogue;
/** A name that machines/games/index.ts exports, or a key of a Setup's `programs`. */
export type GameId = string;

export interface Setup {
  /** In the menu's order. */
  games: GameId[];
  /** The user's own games. */
  programs?: Record<GameId, Program>;
  /** What those games save under, for `withOwnKeys`. Without it they use their plain keys. */
  ownKeys?: string;
  /** The rest of the cartridge: plain data, which the Pico build embeds. */
  content: Omit<Cartridge, 'games'>;
  /** The author of the watch's app. */
  gitHubUser?: string;
  pins: Pins;
  matrix: MatrixKind;
  orientation: Orientation;
  axes: StickAxes;
  /** The mock target then times its controls as a touch screen does. */
  hasTouch?: boolean;
  /** Whether the Pico build uses Espruino's JIT compiler. */
  jit: boolean;
}

/** A Setup that remembers what its levels were packed from, so that more can be added. */
export interface ConfiguredSetup extends Setup {
  gameSettings: object;
  ownLevels: LevelPlan[];
}

export const VERSION = manifest.version;

/** In the order of the standard menu. */
export function allGames(): BuiltInGame[] {
  const placeOf = (id: BuiltInGame): number => catalogue[id].order ?? Number.MAX_VALUE;
  return (Object.keys(catalogue) as BuiltInGame[]).sort((a, b) => placeOf(a) - placeOf(b));
}

/** `exportsOf` may run the user's module afresh. */
export function gameOf({ programs = {} }: Setup, id: GameId, exportsOf = examineGame): Game {
  if (!Object.hasOwn(programs, id)) return catalogue[id as BuiltInGame];
  return exportsOf(programs[id])[gameExportOf(programs[id])] as Game;
}

/** What a user's game exports as `rules`, if anything. */
export function rulesOf(
  { programs = {} }: Setup,
  id: GameId,
  exportsOf = examineGame,
): Rules | undefined {
  const exported = Object.hasOwn(programs, id) ? exportsOf(programs[id]).rules : undefined;
  return exported === undefined ? undefined : readRules(exported, programs[id].path);
}

const builtInGames = (): Record<GameId, Game> =>
  Object.fromEntries(allGames().map((id) => [id, catalogue[id]]));

/** A game's options may read the cartridge. */
function withCartridge<T>(next: Cartridge, work: () => T): T {
  const inserted = cartridge;
  insert(next);
  try {
    return work();
  } finally {
    insert(inserted);
  }
}

let standardContent: Setup['content'] | undefined;

/** Every command and test comes through here before it starts a console, so it checks the games. */
function checkedContent(): Setup['content'] {
  const { format } = levelTaker();
  const content = {
    about: wrap(`Statecade\nVersion ${VERSION}`),
    levels: format.pack(format.defaults, []),
  };
  const games = builtInGames();
  withCartridge({ ...content, games: Object.values(games) }, () => checkGames(games));
  return content;
}

/** Throws a UserError that lists what is wrong with the user's own games. */
export function checkOwnGames(setup: Setup): void {
  const entries = setup.games.map((id) => [id, gameOf(setup, id)] as const);
  const isOwn = (id: GameId): number => +Object.hasOwn(setup.programs ?? {}, id);
  // Built-in games go first, so that a clash is laid to the game that the user can change.
  const games = Object.fromEntries(entries.toSorted(([a], [b]) => isOwn(a) - isOwn(b)));
  const absent = Object.entries(builtInGames()).filter(([id]) => !setup.games.includes(id));
  withCartridge(cartridgeOf(defaultSetup()), () =>
    checkGames(games, { absent: Object.fromEntries(absent), areListed: true }),
  );
}

/** The save keys that a user's game may have. */
export const freeKeys = (): string[] =>
  withCartridge(cartridgeOf(defaultSetup()), () => keysLeftBy(cartridge.games));

/** Those of its scores, its options and its own value. */
export const saveKeysOf = (game: Game): string[] =>
  withCartridge(cartridgeOf(defaultSetup()), () => [...keysOf(game), valueKey(game)]);

export const defaultSetup = (): Setup => ({
  games: allGames(),
  content: { ...(standardContent ??= checkedContent()) },
  pins: DEFAULT_PINS,
  matrix: 'max7219',
  orientation: { quarterTurns: 0, mirrored: false, zigzag: false },
  axes: { swapped: false, invertX: false, invertY: false },
  jit: true,
});

export const cartridgeOf = (setup: Setup, exportsOf = examineGame): Cartridge => ({
  ...setup.content,
  games: setup.games.map((id) => gameOf(setup, id, exportsOf)),
});

/** The console's machine, and all that it can invoke. */
export const machinesOf = (setup: Setup): AnyStateMachine[] =>
  machinesUnder(createConsole(cartridgeOf(setup).games));
