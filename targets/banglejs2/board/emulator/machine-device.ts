// A machine on the watch's emulator, started as an app. It is always on ideal time.
import type { AnyEventObject } from 'xstate';
import type { VirtualClock } from '../../../../tools/debugger/clock.ts';
import { BANGLEJS2 } from '../../../boards/banglejs2.ts';
import { textOf } from '../../../node/bytes.ts';
import { Circuit, type WiredPart } from '../../../node/circuit/circuit.ts';
import type { MachineDevice } from '../../../node/device.ts';
import { NOT_STARTED } from '../../../node/espruino/errors.ts';
import { inkOf } from '../../../node/espruino/on-board/screen.ts';
import { gestureOf } from '../../../node/espruino/on-board/touch.ts';
import type { PinState } from '../../../node/espruino/pins.ts';
import { machineFrame, outsideOf, type MachineFrame } from '../../../node/machine-frame.ts';
import { Mistake } from '../../../node/parts/words.ts';
import type { Likeness } from '../../../pico/board/emulated.ts';
import { NotModelled } from '../../../pico/board/fault.ts';
import { AS_PARTS, dumpBy, readDump } from '../../../pico/board/firmware/dump.ts';
import { IdealMachine } from '../../../pico/board/firmware/ideal/machine.ts';
import { asTexts } from '../../../pico/board/storage-format.ts';
import { literalOf, seededRandom } from '../../../pico/build/literal.ts';
import type { StorageFile } from '../../../pico/build/storage.ts';
import { SCREEN } from '../watch.ts';
import { EmulatedBoard, OPEN_CONSOLE, type BoardOptions } from './board.ts';
import { GESTURES } from './chip.ts';
import type { WatchDevice } from './device.ts';
import type { Emulator } from './file.ts';
import { linkTo } from './link.ts';
import { MachinePins } from './machine-pins.ts';
import { tell, tellError } from './messages.ts';
import { watchRam } from './ram.ts';
import { CONTROL_SCALE, standInsFor } from './stand-ins.ts';

export interface EmulatedMachineOptions extends BoardOptions, Likeness {
  /** The machine, and then any modules. */
  files: readonly StorageFile[];
  /** The app that starts it. */
  starter: StorageFile;
  parts?: WiredPart[];
  /** Nothing subscribes to it, which would cost a snapshot after each event. */
  isTimed?: boolean;
}

/** Keeps the banner out of what the machine prints. */
const QUIET = { name: '.boot0', bytes: Buffer.from(OPEN_CONSOLE) };

const lackOf = (what: string): NotModelled =>
  new NotModelled('Espruino', `the watch's emulator has no ${what}, so the run stopped there.`);

export class EmulatedMachine implements MachineDevice, WatchDevice<MachineFrame> {
  readonly kind = BANGLEJS2;
  readonly board: EmulatedBoard;
  readonly circuit: Circuit;
  readonly idealClock: VirtualClock;
  readonly #ideal: IdealMachine;
  readonly #pins: MachinePins;
  readonly #code: string;
  readonly #emitted: string[] = [];
  /** The text that the board is sending, and the last that it ended. */
  #text = '';
  #sent?: string;
  #touchedAt?: Record<string, number>;

  constructor(
    emulator: Emulator,
    private readonly options: EmulatedMachineOptions,
  ) {
    const { files, starter, parts = [], onLetters } = options;
    const board = (this.board = new EmulatedBoard(emulator, options));
    const link = linkTo(board);
    this.#code = files.map(({ bytes }) => textOf(bytes)).join('\n');
    const pins = (this.#pins = new MachinePins(board, /\b(BTN1?|D17|setUI)\b/.test(this.#code)));
    const divert = onLetters && ((): void => onLetters(this.#sent!));
    this.#ideal = new IdealMachine(link, (pin, duty) => pins.noteDuty(pin, duty), files, divert);
    this.idealClock = this.#ideal.clock;
    this.circuit = new Circuit(parts, {
      now: this.idealClock.now,
      levelOf: (pin) =>
        pins.read().find(({ name, role }) => name === pin && role === 'output')?.value,
      review: (pin) => pins.hold(pin, this.circuit.levelOn(pin) ?? 0),
      receive() {},
    });
    this.#listen();
    const app = this.#prelude(dumpBy(link.sendText, AS_PARTS)) + textOf(starter.bytes);
    board.install([QUIET, ...files, { name: starter.name, bytes: Buffer.from(app, 'latin1') }]);
  }

  get cost(): number {
    return this.board.cost;
  }

  watchRam(): ReturnType<typeof watchRam> {
    return watchRam(this.board);
  }

  powerOn(): void {
    const { board, circuit } = this;
    if (circuit.isButtonDown) throw new Mistake(NOT_STARTED);
    circuit.powerOn();
    const lcd = circuit.builtIn('lcd');
    if (lcd) lcd.show = () => ({ pixels: inkOf(board.chip!.pixels(), SCREEN) });
    this.#ideal.ms = BANGLEJS2.epochMs;
    board.powerOn();
    const touch = circuit.builtIn('touch')?.controls;
    // A finger can stay down through a power cut.
    this.#touchedAt = touch?.pressed ? { ...touch } : undefined;
    if (touch?.locked) board.enter('Bangle.setLocked(true)');
    for (const { entry } of circuit.parts)
      if (entry.pin) this.#pins.hold(entry.pin, circuit.levelOn(entry.pin) ?? 0);
    this.#pins.reset();
    board.enter(`load(${JSON.stringify(this.options.starter.name)})`);
  }

  advance(ms: number): void {
    this.idealClock.advance(ms);
  }

  send(event: AnyEventObject): void {
    this.board.enter(`actor.send(${literalOf(event)})`);
  }

  setPin(name: string, level: number): void {
    // The firmware times the bounces of the press that unlocks it.
    const { hardware } = this.board;
    hardware.ms = Math.max(hardware.ms, this.idealClock.now());
    this.circuit.hold(name, level);
  }

  setControl(part: string, control: string, value: number): void {
    const { board, circuit } = this;
    const controls = circuit.builtIn(part)?.controls;
    const hasChanged = controls && controls[control] !== value;
    circuit.set(part, control, value);
    if (!hasChanged) return;
    if (part === 'radio') throw lackOf('Bluetooth');
    if (control === 'charging') board.enter(`Bangle.emit("charging",${!!value})`);
    else if (control === 'locked') board.enter(`Bangle.setLocked(${!!value})`);
    else if (part === 'touch') this.#touch(controls);
  }

  type(): void {
    throw lackOf('Bluetooth or serial ports');
  }

  takeSerial(port: string): string {
    return this.circuit.takeSerial(port);
  }

  readPins(): PinState[] {
    return this.#pins.read();
  }

  readClock(): number {
    return this.#ideal.ms;
  }

  setClock(ms: number): void {
    this.#ideal.ms = ms;
  }

  frame(): MachineFrame {
    this.#sent = undefined;
    this.board.enter('if(global.actor)$dump(actor.getSnapshot())');
    if (!this.#sent) throw new Mistake('the machine is no longer running on the watch.');
    const given = [QUIET, ...this.options.files, this.options.starter].map(({ name }) => name);
    const files = asTexts(this.board.stored().filter(({ name }) => !given.includes(name)));
    const outside = outsideOf(this.readPins(), this.circuit, files);
    return machineFrame(this.idealClock.now(), readDump(this.#sent), outside);
  }

  takeEmitted(): unknown[] {
    return this.#emitted.splice(0).map(readDump);
  }

  /** The mock's letters are not the firmware's, and nor is its layout of a message. */
  comparable({ parts, drawString, ...rest }: Record<string, unknown>): object {
    const isLaidOut = /\b(showMessage|loadWidgets|drawWidgets)\b/.test(this.#code);
    const others = { ...(parts as object), lcd: undefined, radio: undefined };
    return { ...rest, parts: others, drawString: isLaidOut ? [] : drawString };
  }

  #touch(controls: Record<string, number>): void {
    const { x, y, pressed } = controls;
    const first = this.#touchedAt;
    this.#touchedAt = pressed ? (first ?? { x, y }) : undefined;
    if (!pressed && !first) return;
    const gesture = pressed ? 0 : GESTURES[gestureOf(x - first!.x, y - first!.y)];
    this.board.work((chip) => chip.touch(x, y, pressed, gesture));
    // The firmware ignores a gesture that is the same as the last report's.
    if (gesture) this.board.work((chip) => chip.touch(x, y, 0, 0));
  }

  #prelude(dump: string): string {
    const { files, seed, isTimed } = this.options;
    const observe = isTimed ? '' : `a.subscribe({error:${tellError('error')}});`;
    return (
      `${this.board.prelude}${seed === undefined ? '' : seededRandom(seed)};` +
      `${this.#ideal.prelude()}${standInsFor(this.#code)}global.$dump=${dump};` +
      `(m=>{var c=m.createActor;m.createActor=o=>{var a=c(o);a.on("*",e=>{$dump(e);${tell('emitted')}});` +
      `${observe}return a}})(require("${files[0].name}"));`
    );
  }

  #listen(): void {
    const { board, circuit } = this;
    const { messages, hardware } = board;
    board.atRest.push(() => this.#ideal.onRest());
    messages.on('text', (piece) => {
      this.#text += piece;
      if (piece.endsWith('\0')) [this.#sent, this.#text] = [this.#text.slice(0, -1), ''];
    });
    messages.on('emitted', () => this.#emitted.push(this.#sent!));
    messages.on('motor', (strength) => this.#pins.noteDuty('VIBRATE', Number(strength)));
    messages.on(
      'lock',
      (isOn) => circuit.builtIn('touch') && circuit.set('touch', 'locked', +isOn),
    );
    messages.on('control', (text) => {
      const [part, control] = text.split(' ');
      const value = circuit.builtIn(part)?.controls[control];
      if (value === undefined) board.fail(lackOf(part));
      else hardware.answer = Math.round(value * CONTROL_SCALE);
    });
    messages.on('lack', (what) => board.fail(lackOf(what)));
  }
}
