import { toEspruino } from '../../../../tools/compiler/espruino/index.ts';
import { tokenise } from '../../../../tools/compiler/espruino/tokens.ts';
import { onEachInterpreter } from '../../../targets/pico/interpreter/available.ts';
import { firmwareInterpreter } from '../../../targets/pico/interpreter/interpreter.ts';
import { onFirmware } from '../../../support/firmware.ts';
import { COMPILED, INTERPRETED } from './jit-programs.ts';
import { PROGRAMS, runOnNode } from './programs.ts';

async function printedBy(interpreter, code: string, files = {}): Promise<string[]> {
  const sources = { '.bootcde': `print("");print("BEGIN");${code};print("END")`, ...files };
  const lines = await interpreter.boot(
    Object.entries(sources).map(([name, source]) => ({ name, bytes: tokenise(source) })),
    /^END/,
  );
  return lines.slice(lines.indexOf('BEGIN') + 1, -1);
}

onEachInterpreter('lowered and tokenised programs', (interpreter) => {
  const run = (code, files?) => printedBy(interpreter, code, files);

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
});

// The Linux interpreter cannot run ARM code.
onFirmware('"jit" functions', (image) => {
  const run = (code) => printedBy(firmwareInterpreter(image), code);

  async function expectSameAsNode(source, isCompiled) {
    const lines = await run(`${toEspruino(source)};print(subject['\\xffjit'] !== undefined)`);
    expect(lines).toEqual([...runOnNode(`var global = globalThis;${source}`), `${isCompiled}`]);
  }

  test.each(Object.entries(COMPILED))(
    'one with %s is compiled, and prints as Node does',
    (_, source) => expectSameAsNode(source, true),
  );

  test.each(Object.entries(INTERPRETED))(
    'one with %s is interpreted, and prints as Node does',
    (_, source) => expectSameAsNode(source, false),
  );

  test('one is compiled from its tokens', async () => {
    const code = toEspruino(`
      function f(n) { 'jit'; return n * -3 + 300 + ' and a long string'; }
      print(f(1)); print(f['\\xffjit'] !== undefined);`);
    expect(await run(code)).toEqual(['297 and a long string', 'true']);
  });
});
