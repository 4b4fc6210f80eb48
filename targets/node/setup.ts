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
import * as catalogue from '../../machines/games/index.ts';
import { wrap } from '../../machines/text.ts';
import manifest from '../../package.json' with { type: 'json' };
import { machinesUnder } from '../../tools/chart/model.ts';
import { checkGames } from './check-games.ts';
import { levelTaker } from './hosts.ts';

export type GameId = keyof typeof catalogue;

export interface Setup {
  /** Names exported by machines/games/index.ts, in the menu's order. */
  games: GameId[];
  /** The rest of the cartridge: plain data, which the Pico build embeds. */
  content: Omit<Cartridge, 'games'>;
  pins: Pins;
  matrix: MatrixKind;
  orientation: Orientation;
  axes: StickAxes;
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
export const allGames = (): GameId[] =>
  (Object.keys(catalogue) as GameId[]).sort((a, b) => catalogue[a].order - catalogue[b].order);

let standardContent: Setup['content'] | undefined;

/** Every command and test comes through here before it starts a console, so it checks the games. */
function checkedContent(): Setup['content'] {
  const { format } = levelTaker();
  const content = {
    about: wrap(`Statecade\nVersion ${VERSION}`),
    levels: format.pack(format.defaults, []),
  };
  const games = Object.fromEntries(allGames().map((id) => [id, catalogue[id]]));
  const inserted = cartridge;
  insert({ ...content, games: Object.values(games) });
  try {
    checkGames(games);
  } finally {
    insert(inserted);
  }
  return content;
}

export const defaultSetup = (): Setup => ({
  games: allGames(),
  content: { ...(standardContent ??= checkedContent()) },
  pins: DEFAULT_PINS,
  matrix: 'max7219',
  orientation: { quarterTurns: 0, mirrored: false, zigzag: false },
  axes: { swapped: false, invertX: false, invertY: false },
  jit: true,
});

export const cartridgeOf = (setup: Setup): Cartridge => ({
  ...setup.content,
  games: setup.games.map((id) => catalogue[id]),
});

/** The console's machine, and all that it can invoke. */
export const machinesOf = (setup: Setup): AnyStateMachine[] =>
  machinesUnder(createConsole(cartridgeOf(setup).games));
