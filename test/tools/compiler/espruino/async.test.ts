import { toEspruino } from '../../../../tools/compiler/espruino/index.ts';
import { onEachInterpreter } from '../../../targets/pico/interpreter/available.ts';
import { ASYNC_PROGRAMS, awaited } from './async-programs.ts';
import { printedOn, printedOnNode, polyfilled } from './run.ts';

const CASES = Object.entries(ASYNC_PROGRAMS).map(([name, body]) => [name, awaited(body)]);
const built = (source) => toEspruino(source, { mangleProperties: true });

describe('lowered async code prints what its source does', () => {
  test.each(CASES)('%s', async (_, source) => {
    const expected = await printedOnNode(source);
    expect(expected.join()).not.toMatch(/^$|FAILED/);
    expect(await printedOnNode(polyfilled(source))).toEqual(expected);
  });
});

onEachInterpreter('async code', (interpreter) => {
  test.each(CASES)('%s', async (_, source) => {
    expect(await printedOn(interpreter, built(source))).toEqual(await printedOnNode(source));
  });

  // A driver's promises are Espruino's own, so these two are not built.
  const DRIVER = `var good = () => Promise.resolve('good'), bad = () => Promise.reject('bad'),
    late = () => new Promise((ok) => setTimeout(ok, 1, 'late')), use = (f) => late().then(f);`;

  test("waits for Espruino's own promises, and they wait for it", async () => {
    const source = awaited(`
      print(await global.good(), await global.late());
      try { await global.bad(); } catch (error) { print('caught', error); }
      print((await Promise.all([global.good(), global.late()])).join());
      print(await global.use(async (value) => value + await 1));
      print(await global.late().finally(() => print('finally')));`);
    expect(await printedOn(interpreter, DRIVER + toEspruino(source))).toEqual([
      'good late',
      'caught bad',
      'good,late',
      'late1',
      'finally',
      'late',
    ]);
  });

  test('reports a failure that nobody hears', async () => {
    const code = built(`(async () => { await 0; throw 'unheard'; })();`);
    await expect(printedOn(interpreter, code)).rejects.toThrow('rejection: unheard');
  });
});
