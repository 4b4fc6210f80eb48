import { toEspruino } from '../../targets/pico/build/espruino-plugin.ts';
import { tokenise } from '../../targets/pico/build/tokens.ts';
import { onEachInterpreter } from '../espruino/available.ts';
import { PROGRAMS, runOnNode } from './programs.ts';

onEachInterpreter('lowered and tokenised programs', (interpreter) => {
  async function run(code: string, files = {}): Promise<string[]> {
    const sources = { '.bootcde': `print("");print("BEGIN");${code};print("END")`, ...files };
    const lines = await interpreter.boot(
      Object.entries(sources).map(([name, source]) => ({ name, bytes: tokenise(source) })),
      /^END/,
    );
    return lines.slice(lines.indexOf('BEGIN') + 1, -1);
  }

  test.each(Object.entries(PROGRAMS))('%s', async (_, source) => {
    expect(await run(toEspruino(source, { mangleProperties: true }))).toEqual(runOnNode(source));
  });

  test('a module loads from Storage and keeps its variables to itself', async () => {
    const source = 'let count = 0; export const next = () => ++count;';
    const counter = toEspruino(source, { module: true });
    const [, variable] = /^var (\w+)/.exec(counter)!;
    const main = `print(require("counter").next(), require("counter").next(), typeof ${variable})`;
    expect(await run(main, { counter })).toEqual(['1 2 undefined']);
  });

  // The Linux interpreter cannot run ARM code.
  if (interpreter.kind !== 'qemu') return;
  test('a "jit" function is compiled from its tokens', async () => {
    const code = toEspruino(`
      function f(n) { 'jit'; return n * -3 + 300 + ' and a long string'; }
      print(f(1)); print(f['\\xffjit'] !== undefined);`);
    expect(await run(code)).toEqual(['297 and a long string', 'true']);
  });
});
