import { parse } from 'node:path';
import type { Board, Plan } from '../../../machines/games/jormungandr/host/plan.ts';
import { JsonDocument } from '../json/document.ts';
import { checkLayout } from '../../../machines/games/jormungandr/host/layout.ts';
import { lcdName } from './lcd-name.ts';
import { DIRECTIONS, levelSchema } from '../../../machines/games/jormungandr/host/schema.ts';

export interface Level {
  /** As written. The plan has it as the LCD shows it. */
  name: string;
  plan: Plan;
  warnings: string[];
}

/** Throws a UserError that lists the file's mistakes. Touches no file and prints nothing. */
export function readLevel(bytes: Uint8Array, fileName: string, gameSettings: Board): Level {
  const document = new JsonDocument(bytes, fileName, levelSchema, 'warn');
  const layout = checkLayout(document, gameSettings);
  const { value, warnings } = document.conclude();

  const stem = parse(fileName).name;
  const { name = stem, gameState } = value;
  const plan: Plan = {
    name: lcdName(name, stem),
    score: gameState.sessionScore ?? 0,
    direction: DIRECTIONS.indexOf(gameState.direction),
    food: { x: gameState.foodX, y: gameState.foodY },
    ...layout,
  };
  return { name, plan, warnings };
}
