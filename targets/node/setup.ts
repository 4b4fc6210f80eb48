// What a target needs to know about one console: the software on it and how it is wired.
import { createRequire } from 'node:module';
import type { AnyStateMachine } from 'xstate';
import {
  DEFAULT_PINS,
  type MatrixKind,
  type Orientation,
  type Pins,
  type StickAxes,
} from '../../drivers/espruino/wiring.ts';
import { insert, type Cartridge } from '../../machines/cartridge.ts';
import { createConsole } from '../../machines/console.ts';
import * as catalogue from '../../machines/games/index.ts';
import { DEFAULT_GAME_SETTINGS, packLevels } from '../../machines/games/jormungandr/host/pack.ts';
import { wrap } from '../../machines/text.ts';
import { machinesUnder } from '../../tools/chart/model.ts';
import { checkGames } from './check-games.ts';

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

export const VERSION = (createRequire(import.meta.url)('../../package.json') as { version: string })
  .version;

export const ALL_GAMES = (Object.keys(catalogue) as GameId[]).sort(
  (a, b) => catalogue[a].order - catalogue[b].order,
);

const DEFAULT_LEVELS = packLevels(DEFAULT_GAME_SETTINGS, []);

export const defaultSetup = (): Setup => ({
  games: ALL_GAMES,
  content: {
    about: wrap(`Statecade\nVersion ${VERSION}`),
    levels: DEFAULT_LEVELS,
  },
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

// Every command and test comes through here before it starts a console.
insert(cartridgeOf(defaultSetup()));
checkGames(Object.fromEntries(ALL_GAMES.map((id) => [id, catalogue[id]])));
