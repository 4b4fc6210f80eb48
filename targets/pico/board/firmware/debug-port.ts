// Has a program on the emulated board run some code, with the chip's clocks stopped. The console
// would not do: it is deaf for a second after a boot, and a program may have taken it over.
import { BoardFault } from '../fault.ts';
import type { FirmwareBoard } from './board.ts';
import { ask } from './console.ts';
import { signal, SIGNAL_AT } from './trace.ts';

const DONE = 0;
const LONGEST_CODE = 0x8000;
const PING_MS = 100;
/** After a boot, with some to spare. */
const DEAF_MS = 1300;
const PATIENCE_MS = 30_000;

export class DebugPort {
  /** What the board must have run first. Serial6 is on USB's pins, so no program has a use for it. */
  readonly listener: string;
  /** The code's length in two bytes, then the code. */
  readonly #inbox: Buffer;
  #isDone = false;

  constructor(private readonly board: FirmwareBoard) {
    const { address, bytes } = board.own.reserve(3 + LONGEST_CODE);
    this.#inbox = bytes;
    this.listener =
      `Serial6.setup(9600),Serial6.removeAllListeners("data"),Serial6.on("data",()=>{` +
      `eval(E.memoryArea(${address + 2},peek16(${address})));${signal(DONE)}})`;
    board.on('trace', (value, offset) => {
      if (offset !== SIGNAL_AT || value !== DONE) return;
      this.#isDone = true;
      // What the program does next must find the clocks running.
      board.cpu.pause();
    });
  }

  /** For a program that came without the listener. The console may have another user, so it is a last resort. */
  attach(bootedAt: number): void {
    if (this.#hasRun('', PING_MS)) return;
    // Whoever is connected finishes a question of their own first.
    this.board.run(Math.max(PING_MS, bootedAt + DEAF_MS - this.board.ms));
    ask(this.board, `(${this.listener})`);
  }

  run(code: string): void {
    if (code.length > LONGEST_CODE)
      throw new BoardFault('Emulator', `a step can send at most ${LONGEST_CODE} characters.`);
    if (!this.#hasRun(code, PATIENCE_MS)) throw new BoardFault('Espruino', 'it does not answer.');
  }

  #hasRun(code: string, ms: number): boolean {
    const { board } = this;
    this.#inbox.writeUInt16LE(this.#inbox.write(`${code};`, 2, 'latin1'));
    this.#isDone = false;
    return board.withClocksStopped(() => {
      board.usart('Serial6').receive(1);
      return board.run(ms, () => this.#isDone);
    });
  }
}
