// Asks the emulated board's console a question, on the board's own time.
import { BoardFault } from '../fault.ts';
import type { FirmwareBoard } from './board.ts';

const PATIENCE_MS = 30_000;
/** No echo, and marks that the answer cannot hold. */
const question = (expression: string): string =>
  `\x10print('\\2'+JSON.stringify([${expression}])+'\\3')\n`;

/** The value of an expression, by way of JSON. The cable goes in for as long as that takes. */
export function ask<T>(board: FirmwareBoard, expression: string): T {
  const { isPlugged } = board;
  let heard = '';
  if (!isPlugged) board.setPlugged(true);
  board.type(question(expression));
  const isAnswered = board.overhear(
    (text) => (heard += text),
    () =>
      board.run(
        PATIENCE_MS,
        () => heard.includes('\x03') && heard.includes('\n', heard.indexOf('\x03')),
      ),
  );
  if (!isPlugged) board.setPlugged(false);
  if (!isAnswered) throw new BoardFault('Espruino', `it does not answer. ${heard}`.trim());
  return (JSON.parse(heard.slice(heard.indexOf('\x02') + 1, heard.indexOf('\x03'))) as [T])[0];
}
