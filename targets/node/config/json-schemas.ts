import { shapeOf, type Shape } from '../json/shape.ts';
import { levelSchema } from '../levels/read-level.ts';
import { configSchema } from './schema.ts';

/** What editors are given, by path from the project's root. */
export const jsonSchemas = (): Record<string, Shape> => ({
  'schemas/config.schema.json': shapeOf(configSchema()),
  'schemas/level.schema.json': shapeOf(levelSchema()),
});
