// The probe's own text, on a board whose timers all fire late.
import { createContext, runInContext } from 'node:vm';
import fc from 'fast-check';
import { consoleProbe } from '../../../targets/pico/monitor/console-probe.ts';
import { machineProbe } from '../../../targets/pico/monitor/machine-probe.ts';
import { statementsOf } from '../../../targets/pico/monitor/probe.ts';
import { VirtualClock } from '../../../tools/debugger/clock.ts';
import { Sandbox } from '../../../tools/debugger/sandbox.ts';

/** Timers that set and cancel each other, and an input that starts more. */
const PROGRAM = `(periods, seen) => {
  const note = (what) => seen.push(what + ' at ' + Date.now());
  let victim;
  periods.forEach((ms, at) => {
    const again = () => (note('timeout ' + at), setTimeout(again, ms));
    if (at % 2) setInterval(note, ms, 'interval ' + at);
    else setTimeout(again, ms);
  });
  return ({ type }) => {
    note(type);
    clearTimeout(victim || 0);
    victim = setTimeout(note, periods[0], 'victim');
    setTimeout(note, 0, 'at once');
  };
}`;

function probedBoard(lateness) {
  const clock = new VirtualClock();
  let count = 0;
  const board = createContext({
    setTimeout: (work, ms) =>
      clock.setTimeout(work, Math.max(0, ms) + lateness[count++ % lateness.length]),
    setInterval: clock.setInterval,
    clearTimeout: clock.clearTimeout,
    getTime: () => 5 + clock.now() / 1000,
    btoa,
    E: {},
    Graphics: {},
  });
  board.global = board;
  for (const statement of statementsOf(consoleProbe(), 7)) runInContext(statement, board);
  return { board, clock };
}

test.each([consoleProbe, machineProbe])(
  'the statements of %p fit the board’s input buffer',
  (probe) => {
    expect(Math.max(...statementsOf(probe(), 2 ** 32 - 1).map((line) => line.length))).toBeLessThan(
      800,
    );
  },
);

test('however late the board runs, its reports replay on the mock clock to the same order and times', () => {
  const numbers = (min, max) => fc.array(fc.integer({ min, max }), { minLength: 3, maxLength: 8 });
  const property = fc.property(
    numbers(20, 90),
    numbers(0, 12),
    numbers(0, 150),
    (periods, lateness, gaps) => {
      const [onBoard, onMock] = [[], []];
      const { board, clock } = probedBoard(lateness);
      const press = board.statecadeProbe(runInContext(PROGRAM, board)(periods, onBoard), 'send');
      const sandbox = new Sandbox(new VirtualClock(), () => 0);
      const send = sandbox.run(() => (0, eval)(PROGRAM)(periods, onMock));
      const runTo = (ms) =>
        ms > sandbox.clock.now() &&
        sandbox.run(() => sandbox.clock.advance(ms - sandbox.clock.now()));

      for (const gap of gaps) {
        clock.advance(gap);
        press({ type: 'press' });
        clock.advance(gap % 20);
        const report = board.$P.report();
        if (!report) continue;
        for (const [ms, [type]] of report.inputs) {
          runTo(ms);
          sandbox.run(() => send({ type }));
        }
        runTo(report.ms);
        expect(onMock).toEqual(onBoard);
        compared += onMock.length;
      }
    },
  );
  let compared = 0;
  fc.assert(property, { seed: 1, numRuns: 100 });
  expect(compared).toBeGreaterThan(1000);
});
