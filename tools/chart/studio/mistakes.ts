import { printable } from '../../errors/printable.ts';
import { UserError } from '../../errors/user-error.ts';

export type Path = (string | number)[];

export interface Mistake {
  path: Path;
  problem: string;
  /** A word that was written, and those that it may be a slip for. */
  slip?: [word: string, known: string[]];
}

/** Studio's names are long, and of no use unless they are whole. */
export const named = (name: unknown): string => printable(JSON.stringify(name));

/** A chart is plain data by now. Whoever has its file turns the paths into lines. */
export class ChartError extends UserError {
  constructor(
    readonly chart: unknown,
    readonly mistakes: Mistake[],
    /** What follows them all. */
    readonly advice: string[] = [],
  ) {
    const lines = mistakes.map(
      ({ path, problem }) => `${printable(['chart', ...path].join('.'))}: ${problem}`,
    );
    super([...lines, ...advice].join('\n'));
  }
}
