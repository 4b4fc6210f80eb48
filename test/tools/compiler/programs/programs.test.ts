import { onEachInterpreter } from '../../../targets/pico/interpreter/available.ts';
import { compare, ON_V8, runsOn } from './compare.ts';
import { generate } from './generate.ts';
import { functionOf } from './program.ts';
import { report } from './report.ts';
import { shrink } from './shrink.ts';

const programs = (first, length) => Array.from({ length }, (_, at) => generate(first + at));

async function problems(first, length, setting) {
  const outcomes = await compare(programs(first, length), setting);
  return outcomes.filter((it) => it.verdict !== 'agreed').map(report);
}

test('a seed always gives the same program', () => {
  const [once, again] = [0, 0].map(() => programs(0, 4).map((it) => functionOf(it)));
  expect(again).toEqual(once);
  expect(new Set(once).size).toBe(4);
});

test('random programs give the same once they are built', async () => {
  expect(await problems(0, 12, { runs: ON_V8, mangleProperties: true })).toEqual([]);
});

test('a program that stops the run is found and cut down, and the others still count', async () => {
  const statement = (text) => ({ kind: 'z', parts: [text] });
  const holding = (seed, ...texts) => ({
    ...generate(seed),
    body: { kind: 'Z', parts: texts.map(statement) },
  });
  const failing = async (code) => {
    const lines = await ON_V8['on V8'](code);
    if (lines.includes('= 13')) throw new Error('crashed');
    return lines;
  };
  const setting = { runs: { failing }, mangleProperties: false };
  const batch = [holding(1, 'show(1);'), holding(3, 'show(2);', 'show(13);', 'show(3);')];
  const outcomes = await compare([...batch, holding(5, 'show(new WeakMap());')], setting);
  const verdicts = Object.fromEntries(outcomes.map((it) => [it.program.seed, it.verdict]));
  expect(verdicts).toEqual({ 1: 'agreed', 3: 'differed', 5: 'refused' });

  const differed = outcomes.filter((it) => it.verdict === 'differed');
  const [shrunk] = await shrink(differed, setting, 20);
  expect(functionOf(shrunk.program)).toBe('() => {\nshow(13);\n}');
});

onEachInterpreter('random programs', (interpreter) => {
  test.each([
    [100, false],
    [200, true],
  ])('from seed %i give what they give on Node', async (first, mangleProperties) => {
    const setting = {
      runs: runsOn(interpreter),
      mangleProperties,
      unicode: interpreter.hasUnicode,
    };
    expect(await problems(first, 6, setting)).toEqual([]);
  });
});
