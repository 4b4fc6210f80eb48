// The emulator with its flash and its console, through any number of boots. Work takes no time here.
import { createRandom } from '../../../../drivers/random.ts';
import { UserError } from '../../../../tools/errors/user-error.ts';
import { BANGLEJS2 } from '../../../boards/banglejs2.ts';
import { BoardFault, OutOfMemory } from '../../../pico/board/fault.ts';
import { filesIn, layOut, type StoredFile } from '../../../pico/board/storage-format.ts';
import { count, type StorageFile } from '../../../pico/build/storage.ts';
import type { WatchOptions } from '../watch.ts';
import { Chip, Hang, USB, type Hardware } from './chip.ts';
import type { Emulator } from './file.ts';
import { Messages, tell, tellError } from './messages.ts';

/** Its console would keep back what is printed as it boots, and lose most of that. */
export const OPEN_CONSOLE = 'USB.setConsole(true);echo(0);';

const PINS = 48;
/** Of those at which a hang was seen. */
const MOST_PLACES = 2000;
/** It is low while pressed. */
export const BUTTON = 17;
/** Starts a line that the console does not echo. */
const QUIETLY = '\x10';
/** How many of the emulated Pico's instructions take about as long as each of these. */
const COSTS = { read: 25, call: 5000, boot: 1e6 };

export interface BoardOptions extends Omit<WatchOptions, 'files'> {
  /** From a stack in the built files to one in the source. */
  translate?: (stack: string) => string;
}

export class EmulatedBoard {
  readonly messages = new Messages((text) => this.#hear(text));
  readonly hardware: Hardware = {
    ms: 0,
    reads: 0,
    flash: Buffer.alloc(BANGLEJS2.storageBytes, 0xff),
    levels: new Uint8Array(PINS),
    onChar: (device, code) => {
      if (device === USB) this.messages.hear(String.fromCharCode(code));
    },
  };
  /** Told whenever it has come to rest. */
  readonly atRest: (() => void)[] = [];
  chip?: Chip;
  readonly #reports: string[] = [];
  #failure?: Error;
  #answer?: { value?: string; thrown?: string };
  #cost = 0;

  constructor(
    readonly emulator: Emulator,
    private readonly options: BoardOptions = {},
  ) {
    this.hardware.levels[BUTTON] = 1;
    this.messages.on('error', (report) => this.#reports.push(report.trimEnd()));
    this.messages.on('value', (value) => (this.#answer = { value }));
    this.messages.on('thrown', (thrown) => (this.#answer = { thrown }));
  }

  /** What must run before a program. */
  get prelude(): string {
    const seed = createRandom(this.options.seed ?? 0)(2 ** 30) + 1;
    return (
      `${OPEN_CONSOLE}E.srand(${seed}+Date.now());process.on("uncaughtException",${tellError('error')});` +
      // The profiler's marks write to a port that this emulator lacks.
      `global.poke16=(at,mark)=>${tell('mark', '""+mark')};`
    );
  }

  get cost(): number {
    return this.#cost + this.hardware.reads * COSTS.read;
  }

  /** Replaces all files. Of two with one name, the later stays. */
  install(files: readonly StorageFile[]): void {
    // Espruino takes an empty file for the end of Storage.
    const latest = new Map(files.filter((it) => it.bytes.length).map((it) => [it.name, it]));
    const left = layOut(this.hardware.flash, [...latest.values()]);
    if (left) throw new UserError(`${left.name} does not fit the watch's Storage.`);
  }

  stored(): StoredFile[] {
    return [...filesIn(this.hardware.flash, BANGLEJS2.storagePageBytes)];
  }

  powerOn(): void {
    const { levels } = this.hardware;
    const isPressed = !levels[BUTTON];
    // Held at power-on, it would open the firmware's recovery menu.
    levels.fill(0)[BUTTON] = 1;
    this.#cost += COSTS.boot;
    this.#failure = undefined;
    this.chip = new Chip(this.emulator, this.hardware);
    this.work((chip) => chip.boot());
    if (isPressed) this.setPin(BUTTON, 0);
  }

  /** For a listener: stops the program where it is, and has this thrown. */
  fail(error: Error): void {
    this.chip!.halt();
    this.#failure = error;
  }

  /** Runs the firmware's own timers. */
  advance(ms: number): void {
    const { hardware } = this;
    const end = hardware.ms + ms;
    while (this.chip && this.chip.wakeAt <= end) {
      hardware.ms = Math.max(hardware.ms, this.chip.wakeAt);
      this.work((chip) => chip.settle());
    }
    hardware.ms = Math.max(hardware.ms, end);
  }

  setPin(pin: number, level: number): void {
    if (this.chip) this.work((chip) => chip.setPin(pin, level));
    else this.hardware.levels[pin] = level;
  }

  /** Types one line of ASCII at its console. */
  enter(line: string): void {
    this.work((chip) => chip.type(USB, `${QUIETLY}${line}\n`));
  }

  /** Gives the value of any code by way of JSON. */
  evaluate(code: string): unknown {
    const text = `atob("${Buffer.from(code, 'latin1').toString('base64')}")`;
    const telling = tell('value', `JSON.stringify({v:eval(${text})})`);
    this.enter(`try{${telling}}catch(e){(${tellError('thrown')})(e)}`);
    const { value, thrown = 'it did not answer.' } = this.#answer ?? {};
    this.#answer = undefined;
    if (value) return (JSON.parse(value) as { v: unknown }).v;
    throw new BoardFault('Espruino', thrown.trimEnd());
  }

  /** Does something to the chip, and then throws or passes on what that led to. */
  work(action: (chip: Chip) => void): void {
    if (!this.chip) throw new Error('The watch is off.');
    this.#cost += COSTS.call;
    try {
      action(this.chip);
    } catch (error) {
      throw error instanceof Hang ? this.#located(error) : error;
    } finally {
      this.messages.flush();
    }
    for (const report of this.#reports.splice(0)) {
      if (!this.options.onError) throw new BoardFault('Espruino', report);
      this.options.onError(report);
    }
    if (this.#failure) throw this.#failure;
    for (const listener of this.atRest) listener();
  }

  #hear(text: string): void {
    this.options.onText?.(text);
    if (/^OUT OF MEMORY|^New interpreter error:.*\bMEMORY\b/m.test(text)) {
      throw new OutOfMemory(
        'Espruino',
        `it ran out of the watch's ${count(BANGLEJS2.variables)} variables. ` +
          'Keep long lists in typed arrays or strings, and load less at a time.',
      );
    }
    if (/^Execution Interrupted/m.test(text)) this.#reports.push('Execution was interrupted.');
  }

  /** Adds the busiest place that the source has, or else the busiest of all. */
  #located({ addresses }: Hang): Hang {
    const [files, { byteOffset }] = [this.stored(), this.hardware.flash];
    const frames = addresses.slice(0, MOST_PLACES).flatMap((address) =>
      files.flatMap(({ name, bytes }) => {
        const offset = byteOffset + address - bytes.byteOffset;
        if (offset < 0 || offset >= bytes.length) return [];
        const lines = bytes.toString('latin1', 0, offset).split('\n');
        return `\n    at ${name}:${lines.length}:${lines.at(-1)!.length + 1}`;
      }),
    );
    const stack = this.options.translate?.(frames.join('')) ?? frames.join('');
    return new Hang([], stack.split(/(?=\n {4}at )/)[0]);
  }
}
