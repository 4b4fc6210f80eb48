// A Bangle.js 2 on Espruino's emulator, on a clock of our own. Work takes no time here.
import { createRandom } from '../../../../drivers/random.ts';
import { UserError } from '../../../../tools/errors/user-error.ts';
import { BoardFault, OutOfMemory } from '../../../pico/board/fault.ts';
import { filesIn, layOut, type StoredFile } from '../../../pico/board/storage-format.ts';
import type { StorageFile } from '../../../pico/build/storage.ts';
import { SCREEN, type Buzz, type Gesture, type Watch, type WatchOptions } from '../watch.ts';
import { Chip, FLASH_BYTES, Hang, PAGE_BYTES, USB, type Hardware } from './chip.ts';
import type { Emulator } from './file.ts';
import { separate, tell, tellError } from './messages.ts';

export interface EmulatedWatchOptions extends WatchOptions {
  /** Storage starts with the firmware's own apps too: the boot loader, a clock and the launcher. */
  factory?: boolean;
}

const PINS = 48;
/** It is low while pressed. */
const BUTTON = 17;
/** As the touch controller numbers them. */
const GESTURES: Record<Gesture, number> = { down: 1, up: 2, left: 3, right: 4, tap: 5, long: 12 };
/** Espruino runs it before any program. */
const PRELUDE_FILE = '.boot3';
/** Starts a line that the console does not echo. */
const QUIETLY = '\x10';

/** The emulator has no motor, so `Bangle.buzz` tells us, with the firmware's defaults and limits. */
const preludeOf = (seed: number): string =>
  `echo(0);E.srand(${createRandom(seed)(2 ** 30) + 1}+Date.now());` +
  `process.on("uncaughtException",${tellError('error')});` +
  `Bangle.buzz=(t,s)=>{${tell('buzz', '{ms:t>=1?Math.min(t|0,5000):200,strength:s<1?Math.max(s,0):1}')};return Promise.resolve()};`;

export class EmulatedWatch implements Watch {
  readonly #emulator: Emulator;
  readonly #options: EmulatedWatchOptions;
  readonly #buzzes: Buzz[] = [];
  readonly #answers: [kind: string, value: unknown][] = [];
  #chip?: Chip;
  #output = '';
  readonly #hardware: Hardware = {
    ms: 0,
    reads: 0,
    flash: Buffer.alloc(FLASH_BYTES, 0xff),
    levels: new Uint8Array(PINS),
    onChar: (device, char) => {
      if (device === USB) this.#output += String.fromCharCode(char);
    },
    onPin: () => {},
    onFlash: () => {},
  };

  constructor(emulator: Emulator, options: EmulatedWatchOptions = {}) {
    this.#emulator = emulator;
    this.#options = options;
    this.#hardware.levels[BUTTON] = 1;
    const { files = [], seed = 0, factory } = options;
    const all = [
      ...(factory ? this.#factoryFiles() : []),
      // Espruino takes an empty file for the end of Storage.
      ...files.filter(({ bytes }) => bytes.length),
      { name: PRELUDE_FILE, bytes: Buffer.from(preludeOf(seed)) },
    ];
    const latest = new Map(all.map((file) => [file.name, file]));
    const left = layOut(this.#hardware.flash, [...latest.values()]);
    if (left) throw new UserError(`${left.name} does not fit the watch's Storage.`);
  }

  get ms(): number {
    return this.#hardware.ms;
  }

  /** The bytes that it has read from Storage, where its code lies: a count of work that repeats. */
  get bytesRead(): number {
    return this.#hardware.reads;
  }

  files(): StorageFile[] {
    return this.#stored().map(({ name, bytes }) => ({ name, bytes: Uint8Array.from(bytes) }));
  }

  powerOn(): void {
    const { levels } = this.#hardware;
    const isPressed = !levels[BUTTON];
    // Held at power-on, it would open the firmware's recovery menu.
    levels.fill(0)[BUTTON] = 1;
    this.#chip = new Chip(this.#emulator, this.#hardware);
    this.#do((chip) => chip.boot());
    this.setButton(isPressed);
  }

  load(file: string): void {
    if (!this.#stored().some(({ name }) => name === file)) {
      throw new UserError(`The watch has no file called ${file}.`);
    }
    this.#enter(`load(${JSON.stringify(file)})`);
  }

  advance(ms: number): void {
    const hardware = this.#hardware;
    const end = hardware.ms + ms;
    while (this.#chip && this.#chip.wakeAt <= end) {
      hardware.ms = Math.max(hardware.ms, this.#chip.wakeAt);
      this.#do((chip) => chip.settle());
    }
    hardware.ms = Math.max(hardware.ms, end);
  }

  touch(x: number, y: number, isDown: boolean, gesture?: Gesture): void {
    this.#do((chip) => chip.touch(x, y, +isDown, gesture ? GESTURES[gesture] : 0));
  }

  setButton(pressed: boolean): void {
    if (this.#chip) this.#do((chip) => chip.setPin(BUTTON, +!pressed));
    else this.#hardware.levels[BUTTON] = +!pressed;
  }

  setLocked(locked: boolean): void {
    this.#enter(`Bangle.setLocked(${locked})`);
  }

  pixels(): Uint8Array {
    return this.#chip?.pixels() ?? new Uint8Array(SCREEN * SCREEN);
  }

  takeBuzzes(): Buzz[] {
    return this.#buzzes.splice(0);
  }

  evaluate(code: string): unknown {
    const text = `atob("${Buffer.from(code, 'latin1').toString('base64')}")`;
    this.#answers.length = 0;
    this.#enter(`try{${tell('value', `{v:eval(${text})}`)}}catch(e){(${tellError('thrown')})(e)}`);
    const [kind, value] = this.#answers.at(-1) ?? [];
    if (kind === 'value') return (value as { v: unknown }).v;
    throw new BoardFault('Espruino', kind ? String(value).trimEnd() : 'it did not answer.');
  }

  #enter(line: string): void {
    this.#do((chip) => chip.type(USB, `${QUIETLY}${line}\n`));
  }

  #do(work: (chip: Chip) => void): void {
    if (!this.#chip) throw new Error('The watch is off.');
    try {
      work(this.#chip);
    } catch (error) {
      this.#hear();
      throw error instanceof Hang ? this.#located(error) : error;
    }
    this.#hear();
  }

  #hear(): void {
    const { text, messages } = separate(this.#output);
    this.#output = '';
    if (text) this.#options.onText?.(text);
    if (/^OUT OF MEMORY|^New interpreter error:.*\bMEMORY\b/m.test(text)) {
      throw new OutOfMemory(
        'Espruino',
        "it ran out of the watch's variables. Keep long lists in typed arrays or strings.",
      );
    }
    if (/^Execution Interrupted/m.test(text)) this.#report('Execution was interrupted.');
    for (const [kind, value] of messages) {
      if (kind === 'buzz') this.#buzzes.push({ at: this.ms, ...(value as Omit<Buzz, 'at'>) });
      else if (kind === 'error') this.#report(String(value).trimEnd());
      else this.#answers.push([kind, value]);
    }
  }

  #report(report: string): void {
    if (!this.#options.onError) throw new BoardFault('Espruino', report);
    this.#options.onError(report);
  }

  /** Adds the place as Espruino would in a stack, so that a source map can be applied to it. */
  #located(hang: Hang): Hang {
    const start = this.#hardware.flash.byteOffset + (hang.address ?? NaN);
    for (const { name, bytes } of this.#stored()) {
      const offset = start - bytes.byteOffset;
      if (!(offset >= 0 && offset < bytes.length)) continue;
      const lines = bytes.toString('latin1', 0, offset).split('\n');
      hang.message += `\n    at ${name}:${lines.length}:${lines.at(-1)!.length + 1}`;
    }
    return hang;
  }

  #stored(): StoredFile[] {
    return [...filesIn(this.#hardware.flash, PAGE_BYTES)].filter(
      ({ name }) => name !== PRELUDE_FILE,
    );
  }

  #factoryFiles(): StorageFile[] {
    const chip = new Chip(this.#emulator, this.#hardware);
    chip.boot();
    chip.type(USB, 'Bangle.factoryReset()\n');
    this.#output = '';
    this.#hardware.ms = this.#hardware.reads = 0;
    return this.files();
  }
}
