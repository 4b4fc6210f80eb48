// Asks the emulated board's console a question, on the board's own time.
import { BoardFault } from '../fault.ts';
import type { FirmwareBoard } from './board.ts';

const PATIENCE_MS = 30_000;
const PING_MS = 100;
const NO_ECHO = '\x10';
const ANSWER = /<<(\[.*\])>>\r\n/;

/** What the console prints for an expression, or undefined if it prints nothing in time. */
function exchange(board: FirmwareBoard, expression: string, ms: number): string | undefined {
  let heard = '';
  const answer = (): string | undefined => ANSWER.exec(heard)?.[1];
  board.type(`${NO_ECHO}print('<<'+JSON.stringify([${expression}])+'>>')\n`);
  board.overhear(
    (text) => (heard += text),
    () => board.run(ms, () => !!answer()),
  );
  // The rest is for whoever else is connected.
  if (board.isConsoleTaken) board.emit('text', heard.replace(ANSWER, ''));
  return answer();
}

const letPass = (board: FirmwareBoard): unknown =>
  board.overhear(
    () => {},
    () => board.run(PING_MS),
  );

/** Just after the cable goes in, the firmware drops what it prints. */
function waitForConsole(board: FirmwareBoard): void {
  for (let ms = 0; ms < PATIENCE_MS && !exchange(board, '', PING_MS); ms += PING_MS);
  // Lets the answers to any other pings go by.
  letPass(board);
}

/** The value of an expression, by way of JSON. The cable goes in for as long as that takes. */
export function ask<T>(board: FirmwareBoard, expression: string): T {
  const { isPlugged } = board;
  if (!isPlugged) {
    board.setPlugged(true);
    waitForConsole(board);
  }
  const answer = exchange(board, expression, PATIENCE_MS);
  if (!isPlugged) board.setPlugged(false);
  if (!answer) throw new BoardFault('Espruino', 'its console does not answer.');
  return (JSON.parse(answer) as [T])[0];
}
