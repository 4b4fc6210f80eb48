// A Bangle.js 2 on Espruino's emulator.
import { UserError } from '../../../../tools/errors/user-error.ts';
import type { Likeness } from '../../../pico/board/emulated.ts';
import type { StorageFile } from '../../../pico/build/storage.ts';
import { SCREEN, type Buzz, type Gesture, type Watch, type WatchOptions } from '../watch.ts';
import { BUTTON, EmulatedBoard, type BoardOptions } from './board.ts';
import { GESTURES } from './chip.ts';
import type { Emulator } from './file.ts';
import { IdealApp, linkTo } from './link.ts';
import { tell } from './messages.ts';

export interface EmulatedWatchOptions
  extends WatchOptions, BoardOptions, Pick<Likeness, 'idealTime'> {
  /** Storage starts with the firmware's own apps too: the boot loader, a clock and the launcher. */
  factory?: boolean;
}

/** Espruino runs it before any app. */
const PRELUDE_FILE = '.boot3';

/** The emulator has no motor. These are the firmware's defaults and limits. */
const BUZZ = `Bangle.buzz=(t,s)=>{${tell('buzz', '(t>=1?Math.min(t|0,5000):200)+" "+(s<1?Math.max(s,0):1)')};return Promise.resolve()};`;

function factoryFiles(emulator: Emulator): StorageFile[] {
  const board = new EmulatedBoard(emulator);
  board.powerOn();
  board.enter('Bangle.factoryReset()');
  return board.stored();
}

export class EmulatedWatch implements Watch {
  readonly board: EmulatedBoard;
  readonly ideal?: IdealApp;
  readonly #buzzes: Buzz[] = [];

  constructor(emulator: Emulator, options: EmulatedWatchOptions = {}) {
    const { files = [], factory, idealTime } = options;
    const board = (this.board = new EmulatedBoard(emulator, options));
    if (idealTime) this.ideal = new IdealApp(linkTo(board));
    board.atRest.push(() => this.ideal?.onRest());
    board.messages.on('buzz', (text) => {
      const [ms, strength] = text.split(' ').map(Number);
      this.#buzzes.push({ at: this.ms, ms, strength });
    });
    const prelude = board.prelude + BUZZ + (this.ideal?.prelude() ?? '');
    board.install([
      ...(factory ? factoryFiles(emulator) : []),
      ...files,
      { name: PRELUDE_FILE, bytes: Buffer.from(prelude) },
    ]);
  }

  get ms(): number {
    return this.ideal?.clock.now() ?? this.board.hardware.ms;
  }

  files(): StorageFile[] {
    return this.board
      .stored()
      .filter(({ name }) => name !== PRELUDE_FILE)
      .map(({ name, bytes }) => ({ name, bytes: Uint8Array.from(bytes) }));
  }

  powerOn(): void {
    this.board.powerOn();
  }

  load(file: string): void {
    if (!this.board.stored().some(({ name }) => name === file)) {
      throw new UserError(`The watch has no file called ${file}.`);
    }
    this.board.enter(`load(${JSON.stringify(file)})`);
  }

  advance(ms: number): void {
    (this.ideal?.clock ?? this.board).advance(ms);
  }

  touch(x: number, y: number, isDown: boolean, gesture?: Gesture): void {
    this.board.work((chip) => chip.touch(x, y, +isDown, gesture ? GESTURES[gesture] : 0));
  }

  setButton(pressed: boolean): void {
    this.board.setPin(BUTTON, +!pressed);
  }

  setLocked(locked: boolean): void {
    this.board.enter(`Bangle.setLocked(${locked})`);
  }

  pixels(): Uint8Array {
    return this.board.chip?.pixels() ?? new Uint8Array(SCREEN * SCREEN);
  }

  takeBuzzes(): Buzz[] {
    return this.#buzzes.splice(0);
  }

  evaluate(code: string): unknown {
    return this.board.evaluate(code);
  }
}
