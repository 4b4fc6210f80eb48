import type { FlashMemory } from '../node/flash-memory.ts';
import { describeDamage, isDamaged } from '../node/save/entries.ts';

export const warn = (message: string): void => void process.stderr.write(`warning: ${message}\n`);

export function warnIfDamaged(memory: FlashMemory, name: string, copy?: string): void {
  if (isDamaged(memory)) warn(describeDamage(name, copy));
}
