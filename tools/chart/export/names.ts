import type { AnyStateMachine } from 'xstate';
import { machinesUnder } from '../model.ts';

/** Each machine's file name, without its ending. */
export type Stems = Map<AnyStateMachine, string>;

const LONGEST_STEM = 100;

/** The machines' ids, made fit for any file system and for a comment, and kept apart. */
export function stemsUnder(root: AnyStateMachine, unnamed = 'machine'): Stems {
  const stems: Stems = new Map();
  const taken = new Set<string>();
  for (const machine of machinesUnder(root)) {
    const safe = (machine.config.id ?? unnamed)
      .replace(/[\p{Cc}/\\:*?"<>|]|^[.-]|--|(?<=%%)\{/gu, '_')
      .slice(0, LONGEST_STEM);
    let stem = safe;
    for (let count = 2; taken.has(stem.toLowerCase()); count++) stem = `${safe}-${count}`;
    taken.add(stem.toLowerCase());
    stems.set(machine, stem);
  }
  return stems;
}
