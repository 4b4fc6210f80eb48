// The original game's level format. What depends on the board is checked in layout.ts.
import * as z from 'zod';
import { LONGEST_NAME } from '../../../../targets/node/levels/lcd-name.ts';

/** In the order of the console's direction numbers. */
export const DIRECTIONS = ['UP', 'RIGHT', 'DOWN', 'LEFT'] as const;

const column = z.int().describe('The column, from 0 at the left.');
const row = z.int().describe('The row, from 0 at the top.');
const cells = z.array(z.strictObject({ x: column, y: row }));

export const levelSchema = z
  .strictObject({
    $schema: z.string().optional(),
    id: z.union([z.number(), z.string()]).optional().describe('For your own use.'),
    name: z
      .string()
      .optional()
      .describe(`The LCD shows ${LONGEST_NAME} characters. The default is the file's name.`),
    gameState: z.strictObject({
      sessionScore: z
        .int()
        .min(0)
        .max(9999)
        .optional()
        .describe('The starting score, which never counts toward the high scores.'),
      direction: z.enum(DIRECTIONS).describe('The first move.'),
      foodX: column,
      foodY: row,
      snake: cells.min(1).describe('Head first, each cell beside the one before.'),
      enemy: cells.optional().describe('These stand until the first meal.'),
      block: cells.optional().describe('These stand for the whole game.'),
    }),
  })
  .meta({ title: 'Statecade level', description: 'A level for Jörmungandr.' });

export type LevelFile = z.infer<typeof levelSchema>;
