import { onEachInterpreter } from '../../../targets/pico/interpreter/available.ts';
import { compareExpressions } from './compare-expressions.ts';
import { printedOn, printedOnNode } from './run.ts';

test('random expressions give the same once they are built', async () => {
  expect(await compareExpressions([printedOnNode], 6, 2)).toEqual([]);
});

onEachInterpreter('random expressions', (interpreter) => {
  test('give what they give on Node, as text and as tokens', async () => {
    const runs = [true, false].map((asText) => (code) => printedOn(interpreter, code, asText));
    expect(await compareExpressions(runs, 40, 2)).toEqual([]);
  });
});
