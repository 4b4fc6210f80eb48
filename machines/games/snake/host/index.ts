import type { GameHost } from '../../../game-host.ts';
import { SNAKE_STEP } from '../../../snake-actor/host/hot.ts';
import { snake as game } from '../game.ts';

export const snake: GameHost = { game, hot: SNAKE_STEP };
