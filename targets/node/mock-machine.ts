// A machine of any make on the mock target's Espruino, with its parts.
import type { AnyActor, AnyActorRef, AnyMachineSnapshot } from 'xstate';
import type { Sandbox } from '../../tools/debugger/sandbox.ts';
import type { Board, BoardName } from '../boards/board.ts';
import { explainAbsence } from '../boards/elsewhere.ts';
import { boardNamed } from '../boards/index.ts';
import { Circuit, type WiredPart } from './circuit/circuit.ts';
import { withLoopsLimited } from '../../tools/errors/endless-loop.ts';
import type { Display, MachineDevice } from './device.ts';
import { DisplayChecker } from './display-checker.ts';
import type { Globals } from './espruino/boot.ts';
import { NOT_STARTED, TerseError } from './espruino/errors.ts';
import { HeldByConsole, NO_CABLE, type OpenPort } from './espruino/serial.ts';
import { Espruino } from './espruino/index.ts';
import { machineFrame, outsideOf, type MachineFrame, type Outside } from './machine-frame.ts';
import { MockDevice } from './mock-device.ts';
import { Mistake } from './parts/words.ts';
import type { Start } from './parts/part.ts';
import { plain } from './plain.ts';
import type { Modules } from './program/program.ts';
import { nameOf, type PinState } from './espruino/pins.ts';
import type { Situation } from './rule-type.ts';
import type { RuleChecker } from './rules.ts';

/** What is on the board and around it, beside the machine. */
export interface Fittings {
  board?: BoardName;
  parts?: WiredPart[];
  modules?: Modules;
  installed?: Record<string, string>;
  /** For the mirror of a real board: gives each boot's globals that board's answers. */
  mirror?: (globals: Globals) => Globals;
}

/** All of such a device but how its actor is made. */
export abstract class MockMachine extends MockDevice implements MachineDevice {
  readonly board: Board;
  readonly circuit: Circuit;
  protected readonly espruino: Espruino;
  /** Those of this boot. */
  protected rules?: RuleChecker;
  #displays?: DisplayChecker;
  /** Undefined if nobody will take them. */
  protected emitted: unknown[] | undefined = [];

  constructor(readonly given: Start & Fittings) {
    super();
    this.board = boardNamed(given.board);
    this.espruino = new Espruino({
      board: this.board,
      clock: this.clock,
      onBattery: !!given.battery,
      modules: given.modules,
      installed: given.installed,
      // A restart must not hide a failure.
      onReset: () => this.hasFailed || this.#boot(),
      onFault: (error) => this.fail(error),
      onText: (graphics, texts) => this.#displays?.see(graphics, texts),
    });
    this.circuit = new Circuit(given.parts ?? [], this.espruino);
  }

  protected abstract createActor(
    input: unknown,
    onError: (error: unknown) => void,
    sandbox: Sandbox,
  ): AnyActor;

  powerOn(): void {
    const { circuit } = this;
    if (!circuit.isButtonDown) circuit.powerOn();
    // A mirror follows a board that has started.
    if (circuit.isButtonDown && !this.given.mirror) throw new Mistake(NOT_STARTED);
    this.#boot();
  }

  #boot(): void {
    const { seed, input, mirror } = this.given;
    const globals = this.espruino.boot(this.circuit);
    this.reset(mirror?.(globals) ?? globals, seed);
    // What a real board shows is no reason to stop following it.
    if (!mirror) this.#displays = new DisplayChecker(this.clock, (error) => this.fail(error));
    // A machine may change its input, and a power cut undoes that.
    const copy = (): unknown => input && JSON.parse(JSON.stringify(input));
    withLoopsLimited(() =>
      this.start((sandbox, onError) => this.createActor(copy(), onError, sandbox)),
    );
  }

  setPin(name: string, level: number): void {
    this.run(() => this.circuit.hold(name, level));
  }

  setControl(part: string, control: string, value: number): void {
    this.run(() => this.circuit.set(part, control, value));
  }

  type(port: string, text: string): void {
    if (port === 'USB' && this.given.battery) throw new Mistake(NO_CABLE);
    try {
      this.run(() => this.espruino.receive(port, text));
    } catch (error) {
      throw error instanceof HeldByConsole ? new Mistake(error.message) : error;
    }
  }

  get openPorts(): OpenPort[] {
    return this.espruino.openPorts;
  }

  takeSerial(port: string): string {
    return this.circuit.takeSerial(port);
  }

  readPins(): PinState[] {
    return this.espruino.readPins();
  }

  readBusPins(): string[] {
    return this.espruino.readBusPins();
  }

  /** Whether the next boot could find anything changed: a file, an input pin or a part. */
  get outlastsPower(): boolean {
    return (
      this.circuit.parts.length > 0 ||
      this.readPins().some(({ role }) => role === 'input') ||
      Object.keys(this.espruino.readFiles()).length > 0
    );
  }

  /** The rules whose time is running. */
  get deadlines(): string[] {
    return this.rules?.deadlines ?? [];
  }

  readClock(): number {
    return this.espruino.time.ms;
  }

  setClock(ms: number): void {
    this.run(() => this.espruino.time.set(ms));
  }

  frame(): MachineFrame {
    return machineFrame(this.clock.now(), this.actor.getSnapshot(), this.#outside());
  }

  display(): Display {
    return { type: 'pins', ...this.#outside() };
  }

  #outside(): Outside {
    return outsideOf(this.readPins(), this.circuit, this.espruino.readFiles());
  }

  takeEmitted(): unknown[] {
    return this.emitted?.splice(0) ?? [];
  }

  dropEmitted(): void {
    this.emitted = undefined;
  }

  protected listenTo(actor: AnyActorRef): void {
    actor.on('*', (event) => this.emitted?.push(plain(event)));
  }

  /** With rules, or parts that may show text, a moment at a time. */
  override advance(ms: number): void {
    const { clock } = this;
    const until = clock.now() + ms;
    const isWatched = this.rules || this.circuit.parts.some(({ kind }) => !kind);
    while (isWatched && clock.nextDue < until) super.advance(clock.nextDue - clock.now());
    super.advance(until - clock.now());
  }

  override run<T>(work: () => T): T {
    try {
      const result = super.run(work);
      for (const [name, shown] of this.circuit.readOwn()) this.#displays?.see(name, shown);
      if (this.rules) super.run(() => this.rules!.check(this.#situation()));
      return result;
    } catch (error) {
      if (error instanceof TerseError) error.explain();
      explainAbsence(error, this.board);
      throw error;
    }
  }

  protected snapshotForRules(): AnyMachineSnapshot {
    return this.actor.getSnapshot() as AnyMachineSnapshot;
  }

  #situation(): Situation & Pick<Fittings, 'board'> {
    const { circuit } = this;
    return {
      board: this.board.key,
      state: this.snapshotForRules(),
      pin: (pin) => {
        const name = nameOf(this.board, pin);
        return this.readPins().find((it) => it.name === name)?.value ?? circuit.levelOn(name) ?? 0;
      },
      get parts() {
        return circuit.read();
      },
    };
  }
}
