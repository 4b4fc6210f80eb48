// Between a level file and its plan.
import type { Checked } from '../../../game-host.ts';
import { checkLayout } from './layout.ts';
import type { Board, Cell, Plan } from './plan.ts';
import { DIRECTIONS, type LevelFile } from './schema.ts';

export function readPlan(file: Checked<LevelFile>, board: Board): Omit<Plan, 'name'> {
  const { sessionScore = 0, direction, foodX, foodY } = file.draft.gameState ?? {};
  return {
    score: sessionScore,
    direction: DIRECTIONS.indexOf(direction!),
    food: { x: foodX, y: foodY } as Cell,
    ...checkLayout(file, board),
  };
}

export const writePlan = (plan: Plan): LevelFile => ({
  name: plan.name,
  gameState: {
    sessionScore: plan.score,
    direction: DIRECTIONS[plan.direction],
    foodX: plan.food!.x,
    foodY: plan.food!.y,
    snake: plan.snake,
    enemy: plan.enemies,
    block: plan.blocks,
  },
});
