import type { Outcome } from './compare.ts';
import { functionOf, givenTo } from './program.ts';

/** What went wrong, with the program and its arguments in a form that can be run. */
export function report({ program, verdict, detail }: Outcome): string {
  const heading = `Seed ${program.seed} ${verdict}: ${detail}`;
  if (verdict === 'refused') return heading;
  return `${heading}\n(${functionOf(program).replace(/\n+/g, '\n')})(...${givenTo(program)});`;
}
