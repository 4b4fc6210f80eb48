import { toEspruino } from '../../../../tools/compiler/espruino/index.ts';
import { onEachInterpreter } from '../../../targets/pico/interpreter/available.ts';
import { printedOn, printedOnNode } from './run.ts';

/** Prints once the program and its promises are done, even if it throws. */
const ENDING = `const said = [], say = (...values) => said.push(values.map(String).join(' '));
  setTimeout(() => ['', ...said, 'END'].forEach((line) => print(line)), 20);`;

/** Each program comes with the lines that it prints, joined by bars. Node has to agree with them too. */
export function testPrograms(what: string, programs: Record<string, [string, string]>): void {
  const cases = Object.entries(programs).map(([title, [source, lines]]) => ({
    title,
    source: `${ENDING}\n${source.replace(/\bprint\b/g, 'say')}`,
    lines: lines.split(' | '),
  }));
  const built = (source: string, unicode?: boolean): string =>
    toEspruino(source, { mangleProperties: true, unicode });

  describe(`${what} on V8`, () => {
    test.each(cases)('$title', async ({ source, lines }) => {
      expect(await printedOnNode(source)).toEqual(lines);
      expect(await printedOnNode(built(source))).toEqual(lines);
    });
  });

  onEachInterpreter(what, (interpreter) => {
    test.each(cases)('$title', async ({ source, lines }) => {
      expect(await printedOn(interpreter, built(source, interpreter.hasUnicode))).toEqual(lines);
    });
  });
}
