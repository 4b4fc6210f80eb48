import type { FlashMemory } from '../node/flash-memory.ts';
import { isDamaged } from '../node/save/entries.ts';

export const BOARDS_SAVE = "The board's save";

export const warn = (message: string): void => void process.stderr.write(`warning: ${message}\n`);

export function warnOfDamage(name: string, copy?: string): void {
  warn(
    `${name} was damaged. All that could be recovered is used, but check the scores and settings.` +
      (copy ? ` A copy of it as it was found is in ${copy}.` : ''),
  );
}

export function warnIfDamaged(memory: FlashMemory, name: string, copy?: string): void {
  if (isDamaged(memory)) warnOfDamage(name, copy);
}
