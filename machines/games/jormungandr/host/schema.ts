// The original game's level format. What depends on the board is checked in layout.ts.
import type { JsonSchema } from '../../../game-host.ts';
import type { Cell } from './plan.ts';

/** In the order of the console's direction numbers. */
export const DIRECTIONS = ['UP', 'RIGHT', 'DOWN', 'LEFT'] as const;

export interface LevelFile {
  name?: string;
  gameState: {
    sessionScore?: number;
    direction: (typeof DIRECTIONS)[number];
    foodX: number;
    foodY: number;
    snake: Cell[];
    enemy?: Cell[];
    block?: Cell[];
  };
}

const column = { type: 'integer', description: 'The column, from 0 at the left.' };
const row = { type: 'integer', description: 'The row, from 0 at the top.' };
const cells = {
  type: 'array',
  items: {
    type: 'object',
    properties: { x: column, y: row },
    required: ['x', 'y'],
    additionalProperties: false,
  },
};

export const LEVEL_SCHEMA: JsonSchema = {
  title: 'Statecade level',
  description: 'A level for Jörmungandr.',
  type: 'object',
  properties: {
    $schema: { type: 'string' },
    id: { type: ['number', 'string'], description: 'For your own use.' },
    name: {
      type: 'string',
      description: "The LCD shows 14 characters. The default is the file's name.",
    },
    gameState: {
      type: 'object',
      properties: {
        sessionScore: {
          type: 'integer',
          minimum: 0,
          maximum: 9999,
          description: 'The starting score, which never counts toward the high scores.',
        },
        direction: { type: 'string', enum: DIRECTIONS, description: 'The first move.' },
        foodX: column,
        foodY: row,
        snake: {
          ...cells,
          minItems: 1,
          description: 'Head first, each cell beside the one before.',
        },
        enemy: { ...cells, description: 'These stand until the first meal.' },
        block: { ...cells, description: 'These stand for the whole game.' },
      },
      required: ['direction', 'foodX', 'foodY', 'snake'],
      additionalProperties: false,
    },
  },
  required: ['gameState'],
  additionalProperties: false,
};
