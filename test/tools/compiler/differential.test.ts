import { execFileSync } from 'node:child_process';
import fc from 'fast-check';
import { toEspruino } from '../../../tools/compiler/espruino/index.ts';
import { tokenise } from '../../../tools/compiler/espruino/tokens.ts';
import { onEachInterpreter } from '../../targets/pico/interpreter/available.ts';
import { textFile } from '../../targets/pico/interpreter/interpreter.ts';
import { compile, FUEL, moduleOf, observe } from './compare.ts';
import { OPTIONS } from './differential.ts';
import { machines, steps } from './random-machine.ts';

test('hundreds of random machines do what XState does', () => {
  // Babel is several times slower inside Jest's sandbox.
  const output = execFileSync(process.execPath, [
    ...process.execArgv,
    '--import',
    'tsx',
    'test/tools/compiler/many.ts',
    '200',
    '1',
  ]);
  expect(
    Number(/(\d+) machines and \d+ observations agree.\s*$/.exec(output)[1]),
  ).toBeGreaterThanOrEqual(200);
});

/** The same run as `observe` makes, on a simulated clock, in the JavaScript that Espruino has. */
const driver = (inputs) => `
  var now = 0, timers = [], serial = 0, fuel = ${FUEL};
  var log = function () { print('@' + JSON.stringify([now].concat([].slice.call(arguments)))); };
  var burn = () => fuel-- > 0;
  var Date = { now: () => now };
  var setTimeout = (run, ms) => (timers.push({ id: ++serial, due: now + ms, run: run }), serial);
  var clearTimeout = (id) => (timers = timers.filter((timer) => timer.id != id));
  var actor = require('chart').make({ input: ${OPTIONS.input} });
  actor.subscribe({ next: (snapshot) => log('next', snapshot.status, snapshot.value, snapshot.context), error: () => {} });
  actor.start();
  ${JSON.stringify(inputs)}.forEach(function (step) {
    fuel = ${FUEL};
    if (step === null) return actor.stop();
    if (typeof step != 'number') return actor.send(step);
    for (var until = now + step, next; (next = timers.reduce((a, b) => (b.due < (a ? a.due : until + 1) ? b : a), null)); next.run()) {
      clearTimeout(next.id);
      now = next.due;
    }
    now = until;
  });
  print('END');`;

const isCompilable = ([source]) => {
  try {
    return !!compile(source);
  } catch (error) {
    if (error.message.includes('no valid state')) return false;
    throw error;
  }
};

onEachInterpreter('random machines', (interpreter) => {
  test.each([0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11])(
    'sample %i does what XState does',
    async (seed) => {
      const [[source, inputs]] = fc.sample(fc.tuple(machines, steps).filter(isCompilable), {
        seed,
        numRuns: 1,
      });
      const module = toEspruino(`const { log, burn } = global;\n${compile(source)}`, {
        module: true,
      });

      const lines = await interpreter.boot(
        [{ name: 'chart', bytes: tokenise(module) }, textFile('.bootcde', driver(inputs))],
        /END/,
      );

      const expected = observe(moduleOf(source), inputs, OPTIONS)
        .map((line) => JSON.parse(line))
        .filter(([, kind]) => !['created', 'after', 'timers', 'complete', 'failed'].includes(kind))
        .map((entry) => (entry[1] === 'next' ? entry.slice(0, 5) : entry));
      expect(
        lines.flatMap((line) => /@(\[.*)/.exec(line)?.[1] ?? []).map((line) => JSON.parse(line)),
      ).toEqual(expected);
    },
  );
});
