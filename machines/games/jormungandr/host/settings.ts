// `gameSettings` in the config file.
import type { Checked, JsonSchema } from '../../../game-host.ts';
import { BUILT_IN_BOARD } from './built-in.ts';
import { LONGEST_SIDE, SHORTEST_SIDE, type Board } from './plan.ts';

export interface GameSettings extends Board {
  /** For the random terrain; at most a quarter of the board. */
  initialSnakeSize: number;
  /** Steps a second at medium difficulty. */
  speed: number;
}

export const DEFAULT_GAME_SETTINGS: GameSettings = {
  ...BUILT_IN_BOARD,
  initialSnakeSize: 3,
  speed: 5,
};

const setting = (
  key: keyof GameSettings,
  type: string,
  [minimum, maximum]: number[],
  meaning: string,
): JsonSchema => ({
  [key]: {
    type,
    minimum,
    maximum,
    description: `${meaning} Default: ${DEFAULT_GAME_SETTINGS[key]}.`,
  },
});

const SIDES = [SHORTEST_SIDE, LONGEST_SIDE];

export const SETTINGS_SCHEMA: JsonSchema = {
  description: "Jörmungandr's board, for your own levels and for random terrain.",
  type: 'object',
  properties: {
    ...setting('columns', 'integer', SIDES, "The board's width."),
    ...setting('rows', 'integer', SIDES, "The board's height."),
    ...setting(
      'initialSnakeSize',
      'integer',
      [1, LONGEST_SIDE ** 2 / 4],
      'On random terrain; at most a quarter of the board.',
    ),
    ...setting('speed', 'number', [1, 20], 'Steps a second at medium difficulty.'),
    ...setting(
      'upperPadding',
      'integer',
      [0, LONGEST_SIDE / 2],
      'Top rows where nothing spawns; at most half.',
    ),
    cellSize: { type: 'number', description: 'Accepted, and without meaning on LEDs.' },
  },
  additionalProperties: false,
};

/** The limits that depend on the size of the board. */
export function checkRoom(config: Checked<{ gameSettings: GameSettings }>): void {
  const given = config.draft.gameSettings ?? {};
  const {
    columns,
    rows,
    initialSnakeSize = 0,
    upperPadding = 0,
  } = {
    ...DEFAULT_GAME_SETTINGS,
    ...given,
  };
  // A side that was refused is undefined here, and says nothing about the room.
  if (!columns || !rows) return;
  const longest = Math.floor((columns * rows) / 4);
  const deepest = Math.floor(rows / 2);
  if (initialSnakeSize > longest) {
    config.fail(
      ['gameSettings', 'initialSnakeSize'],
      `is ${initialSnakeSize}, over a quarter of the ${columns}×${rows} board. Give at most ${longest}.`,
    );
  }
  if (upperPadding > deepest) {
    config.fail(
      ['gameSettings', 'upperPadding'],
      `is ${upperPadding}, over half of the ${rows} rows. Give at most ${deepest}.`,
    );
  }
}
