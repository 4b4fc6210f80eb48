// An uploaded machine on the emulated firmware. Looking at its actor takes none of its time.
import type { AnyEventObject } from 'xstate';
import { Circuit, type WiredPart } from '../../../node/circuit/circuit.ts';
import type { MachineDevice } from '../../../node/device.ts';
import { machineFrame, outsideOf, type MachineFrame } from '../../../node/machine-frame.ts';
import { Mistake } from '../../../node/parts/words.ts';
import type { PinState } from '../../../node/espruino/pins.ts';
import { literalOf, seededRandom } from '../../build/literal.ts';
import { DebugPort } from './debug-port.ts';
import { FirmwareDevice, type FirmwareDeviceOptions } from './device.ts';
import { DUMP, readDump } from './dump.ts';
import { SEND_ERROR, signal, SIGNAL_AT } from './trace.ts';

const [LOADING, STARTED, EMITTED] = [1, 2, 3];
/** Long enough that the event is handled only once the clocks run again. */
const SEND_MS = 0.1;
const TICKS_PER_MS = 2 ** 20 / 1000;

const NO_MACHINE = 'no machine is running on the board. Put one there with "upload FILE --start".';
const NOT_STARTED =
  'Espruino did not start the program, because BTN was down as the power came on. Put "pin BTN 0" before the power-cycle.';

/** A function that has an actor's emitted events kept, until they are taken. */
const LISTEN = `(a=>{if(!global.$emitted){global.$emitted=[];a.on("*",e=>{$emitted.push(e);${signal(EMITTED)}})}return a})`;

/** The watchdog shows the emulator each turn of the event loop, and ends a hang. */
const preludeFor = (module: string, seed?: number): string =>
  `echo(0);E.enableWatchdog(25);${seed === undefined ? '' : seededRandom(seed)};${signal(LOADING)};` +
  `(m=>{var c=m.createActor;m.createActor=o=>{${signal(STARTED)};var a=${LISTEN}(c(o));a.subscribe({error:${SEND_ERROR}});return a}})(require("${module}"));`;

export class FirmwareMachine extends FirmwareDevice<MachineFrame> implements MachineDevice {
  readonly #port = new DebugPort(this.board);
  readonly #dump = this.board.addCode(DUMP);
  readonly #emitted: unknown[] = [];
  readonly circuit: Circuit;
  #hasEmitted = false;
  #hasStarted = false;

  /** `files` are the module, and the boot file that starts it. */
  constructor(options: FirmwareDeviceOptions & { parts?: WiredPart[] }) {
    super(options);
    const todo = (): never => {
      throw new Mistake('parts are not on the emulated firmware.');
    };
    this.circuit = new Circuit(options.parts ?? [], {
      now: todo,
      levelOf: todo,
      review: todo,
      receive: todo,
    });
    const { files, seed } = options;
    if (files) this.install(files, `${this.#port.listener};${preludeFor(files[0].name, seed)}`);
    this.board.on('trace', (value, offset) => {
      if (offset !== SIGNAL_AT) return;
      if (value === EMITTED) this.#hasEmitted = true;
      if (value === STARTED) this.#hasStarted = true;
      if (value === LOADING) this.board.pins.forgetUse();
    });
  }

  override powerOn(): void {
    this.#hasStarted = false;
    super.powerOn();
    if (this.options.files && !this.#hasStarted) throw new Mistake(NOT_STARTED);
  }

  send(event: AnyEventObject): void {
    this.#read(`setTimeout(e=>actor.send(e),${SEND_MS},${literalOf(event)})`);
    // A timer may be set a little late.
    this.advance(10 * SEND_MS);
  }

  /** A watch answers only after its debounce, which a step waits for as it does for any other work. */
  setPin(name: string, level: number): void {
    const { board } = this;
    const debounces = `(global["\\xff"].watches||[]).filter(w=>w.pin==${name}).map(w=>w.debounce||0)`;
    const ticks = board.pins.isWatched(name) ? (this.#read(debounces) as number[]) : [];
    board.setPin(name, level);
    this.advance(ticks.length && 1 + Math.max(...ticks) / TICKS_PER_MS);
  }

  setControl(part: string, control: string, value: number): void {
    this.circuit.set(part, control, value);
  }

  type(port: string): void {
    throw new Mistake(`${port} is not emulated.`);
  }

  takeSerial(port: string): string {
    return this.circuit.takeSerial(port);
  }

  readPins(): PinState[] {
    return this.board.pins.read();
  }

  /** Events are taken as they come, since they would otherwise fill the board's RAM. */
  override stride(ms: number): void {
    const { board } = this;
    const until = board.ms + ms;
    while (board.run(until - board.ms, () => this.#hasEmitted && board.isAsleep)) this.#collect();
    this.reportErrors();
  }

  frame(): MachineFrame {
    return machineFrame(
      this.ms,
      this.#read('actor.getSnapshot()'),
      outsideOf(this.readPins(), this.circuit, {}),
    );
  }

  takeEmitted(): unknown[] {
    this.#collect();
    return this.#emitted.splice(0);
  }

  /** The run is over, so what it printed in its first second need not wait for a console. */
  override checkMemory(): void {
    const flush = 'E.getConsole()=="Limbo"&&Serial1.setConsole()';
    this.checkFlags(this.#read(`(${flush},E.getErrorFlags())`) as string[]);
  }

  #collect(): void {
    this.#hasEmitted = false;
    this.#emitted.push(...(this.#read('$emitted.splice(0)') as unknown[]));
  }

  #read(expression: string): unknown {
    this.reportErrors();
    // What a user has put on the board comes without the prelude.
    if (!this.options.files) this.#port.attach();
    try {
      this.#port.run(`eval(${this.#dump})(global.actor?(${LISTEN}(actor),[${expression}]):[])`);
    } catch (error) {
      this.reportErrors();
      super.checkMemory();
      throw error;
    }
    const answer = readDump(this.messages.pop()!) as unknown[];
    if (!answer.length) throw new Mistake(NO_MACHINE);
    return answer[0];
  }
}
