import { parse } from 'node:path';
import * as z from 'zod';
import type { LevelPlan } from '../../../machines/game-host.ts';
import { levelTaker } from '../hosts.ts';
import { JsonDocument } from '../json/document.ts';
import { lcdName } from '../lcd-name.ts';

export interface Level {
  /** As written. The plan has it as the LCD shows it. */
  name: string;
  plan: LevelPlan;
  warnings: string[];
}

export const levelSchema = (): z.ZodType<{ name?: string }> =>
  z.fromJSONSchema(levelTaker().format.schema) as z.ZodType<{ name?: string }>;

/** Throws a UserError that lists the file's mistakes. Touches no file and prints nothing. */
export function readLevel(bytes: Uint8Array, fileName: string, gameSettings: object): Level {
  const document = new JsonDocument(bytes, fileName, levelSchema(), 'warn');
  const unnamed = levelTaker().format.read(document, gameSettings);
  const { value, warnings } = document.conclude();

  const stem = parse(fileName).name;
  const { name = stem } = value;
  return { name, plan: { name: lcdName(name, stem), ...unnamed }, warnings };
}
