import fc from 'fast-check';
import { toEspruino } from '../../../../tools/compiler/espruino/index.ts';
import { randomExpression } from '../random-javascript.ts';
import { printedOnNode } from './run.ts';

/** Builds random expressions as one program, and names those that a run got wrong. */
export async function compareExpressions(runs, count: number, seed: number): Promise<string[]> {
  const dice = fc.sample(fc.noBias(fc.nat(9999)), { numRuns: count * 200, seed });
  const random = () => dice.pop()! / 10_000;
  const expressions = Array.from({ length: count }, () => randomExpression(random, ['a', 'b']));
  const source = `
    for (const f of [${expressions.map((it) => `(a, b) => ${it}`).join()}]) print(f(0, 1), f(25, -8), f(-13, 44));
    print('END');`;
  const wanted = await printedOnNode(source);
  const code = toEspruino(source, { mangleProperties: seed % 2 === 0 });
  const wrong: string[] = [];
  for (const run of runs) {
    const got = await run(code);
    expressions.forEach(
      (it, at) => got[at] === wanted[at] || wrong.push(`${it} gave ${got[at]}, not ${wanted[at]}`),
    );
  }
  return wrong;
}
