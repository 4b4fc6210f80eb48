// Finds the line at which a part of a chart is written. A chart may be put together from several
// objects and files, so it is the field whose keys end most like those that lead to the part.
import type { ChartMistake } from './rejected.ts';

/** A field of an object literal, or a string in a list or a call within one. */
export interface Written {
  /** From the outermost literal down. A computed one is null. */
  keys: (string | null)[];
  /** If it is a string. */
  value?: string;
  /** Its file and line, such as `lamp.ts:17`, and those of the outermost literal. */
  at: string;
  within: string;
}

function likeness(written: Written, { keys, value }: ChartMistake): number {
  if (written.value !== undefined && value !== undefined && written.value !== value) return 0;
  let shared = 0;
  const isShared = (key?: string | null): boolean => key === null || key === keys.at(-1 - shared);
  while (shared < keys.length && isShared(written.keys.at(-1 - shared))) shared++;
  const named = written.keys.slice(written.keys.length - shared).filter((key) => key !== null);
  const hasValue = value !== undefined && written.value === value;
  if (!shared || (!named.length && !hasValue)) return 0;
  return named.length + (shared === written.keys.length ? 1 : 0) + (hasValue ? 1.5 : 0);
}

function linesBetween(a: string, b = ''): number {
  const [[fileA, lineA], [fileB, lineB]] = [a, b].map((at) => at.split(/:(?=\d+$)/));
  return fileA === fileB ? Math.abs(+lineA - +lineB) : Number.MAX_SAFE_INTEGER;
}

/** `call` is where the machine is made, which settles a tie and serves if nothing is found. */
export function locate(mistake: ChartMistake, all: Written[], call?: string): string | undefined {
  const [best] = all
    .map((written) => ({ ...written, score: likeness(written, mistake) }))
    .filter(({ score }) => score)
    .sort(
      (a, b) => b.score - a.score || linesBetween(a.within, call) - linesBetween(b.within, call),
    );
  return best?.at ?? call;
}

/** The first place at which this name is written under one of these keys. */
export const locateName = (name: string, under: string[], all: Written[]): string | undefined =>
  all.find(({ keys, value }) => value === name && keys.some((key) => under.includes(key!)))?.at;

const ACTIONS = ['actions', 'entry', 'exit'];

/** What XState throws at a wrong name as a machine runs, and the keys under which that stands. */
const COMPLAINTS: [RegExp, string[]][] = [
  [/Guard '(.*)' is not implemented/, ['guard', 'guards']],
  [/Child state node '(#.*)' does not exist/, ['guard', 'guards']],
  [/Unable to send event to actor '(.*)' from/, ACTIONS],
  [/Only event objects may be used with .*type: "(.*)"/, ACTIONS],
  [/Actor logic '(.*)' not implemented/, [...ACTIONS, 'context']],
  [/Actor with system ID '(.*)' already exists/, ['systemId']],
];

/** No code of the user's is on the stack of such an error. */
export function locateComplaint(message: string, all: Written[]): string | undefined {
  for (const [pattern, under] of COMPLAINTS) {
    const name = pattern.exec(message)?.[1];
    if (name !== undefined) return locateName(name, under, all);
  }
  return undefined;
}
