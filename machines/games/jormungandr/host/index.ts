import type { GameHost, LevelFormat } from '../../../game-host.ts';
import { SNAKE_STEP } from '../../../snake-actor/host/hot.ts';
import { jormungandr as game } from '../game.ts';
import { levelOption } from '../machine.ts';
import { drawPlan, summarisePlan } from './describe.ts';
import { readPlan, writePlan } from './file.ts';
import { packLevels } from './pack.ts';
import type { Plan } from './plan.ts';
import { LEVEL_SCHEMA, type LevelFile } from './schema.ts';
import {
  checkRoom,
  DEFAULT_GAME_SETTINGS,
  SETTINGS_SCHEMA,
  type GameSettings,
} from './settings.ts';

const levels: LevelFormat<GameSettings, LevelFile, Plan> = {
  title: 'Jörmungandr',
  option: levelOption,
  bytesFor: 'two for each block, enemy and segment',
  defaults: DEFAULT_GAME_SETTINGS,
  settingsSchema: SETTINGS_SCHEMA,
  checkSettings: checkRoom,
  schema: LEVEL_SCHEMA,
  read: readPlan,
  write: writePlan,
  summarise: summarisePlan,
  draw: drawPlan,
  pack: packLevels,
};

export const jormungandr: GameHost = { game, hot: SNAKE_STEP, levels };
