// The serial ports, USB and Bluetooth's port, and which of them the console is on.
import { asBytes } from '../../../tools/compiler/espruino/bytes.ts';
import { UserError } from '../../../tools/errors/user-error.ts';
import { serialPortsOf } from '../../boards/board.ts';
import type { Boot, Callback, Globals } from './boot.ts';
import { busFor, pinFor, takePins } from './bus.ts';
import { bytesOf, integerOf, optionsOf, textOf, type Fields } from './data.ts';
import { listenersOf, withEmitter, type Emitter } from './emitter.ts';
import { withLacking } from './not-simulated.ts';

const [USB, TERMINAL] = ['USB', 'Terminal'];
const OPTIONS = 'rx tx ck cts bytesize stopbits parity flow errors';
/** What a port keeps for `read`, and what USB or Bluetooth brings at a time. */
const [KEPT_BYTES, PACKET_BYTES] = [512, 64];

/** For so long after a reset, Espruino waits for a computer before it picks a port for its console. */
export const LIMBO_MS = 1200;

export const NO_CABLE = 'the board is on a battery, so its USB cable is out.';

export class HeldByConsole extends UserError {}

interface Port {
  name: string;
  /** What the program has as its global. */
  object: object;
  /** It is USB, Bluetooth or the screen. */
  hasNoPins: boolean;
  isOn: boolean;
  options?: Fields;
  unread: string;
  /** The program has looked for what is unread. */
  isPolled?: boolean;
}

export type OpenPort = Pick<Port, 'name' | 'isPolled'> & { hasListener: boolean };

export class SerialPorts {
  readonly globals: Globals;
  /** Null if the console is nowhere. */
  console: string | null;
  /** A port has had to drop what nobody read. */
  hasOverflowed = false;
  /** A computer is at the other end of USB or Bluetooth. */
  #isLinked: boolean;
  #isForced = false;
  #hasMoved = false;
  readonly #ports = new Map<string, Port>();

  constructor(
    private readonly boot: Boot,
    private readonly emitter: Emitter,
  ) {
    const { link, console } = boot.board;
    this.#isLinked = link === 'usb' && !boot.onBattery;
    this.console = this.#isLinked ? console.linked : console.alone;
    const Serial = function (): unknown {
      return boot.lack('A serial port in software');
    };
    Serial.find = (pin: unknown): unknown => this.globals[busFor(boot, 'Serial', pin) ?? ''];
    this.globals = { Serial };
    for (const name of serialPortsOf(boot.board)) {
      const object = Object.create(Serial.prototype as object) as object;
      const pins = Object.values(boot.board.buses[name]).map(([usual]) => usual);
      const port = { name, object, hasNoPins: !pins.length, isOn: !pins.length, unread: '' };
      this.#ports.set(name, port);
      this.globals[name] = Object.assign(object, this.#methodsOf(port));
      // The firmware keeps this port ready for its console.
      if (pins.some((pin) => boot.board.serialConsolePins.includes(pin))) this.#open(port);
    }
    withLacking(boot, 'Serial', withEmitter(Serial.prototype as object, emitter), ['pipe']);
  }

  /** With the cable in, the program starts as it does after an upload. */
  get consoleName(): string | null {
    const { onBattery, clock, resetAt } = this.boot;
    const isWaiting =
      onBattery && this.#ports.has(USB) && !this.#hasMoved && clock.now() < resetAt + LIMBO_MS;
    return isWaiting ? 'Limbo' : this.console;
  }

  /** `port` is one of the globals, its name, or null. */
  setConsole(port: unknown, isForced: unknown): void {
    const found = [...this.#ports.values()].find((it) => it.object === port || it.name === port);
    if (!found && port !== null) return void this.boot.lack('A console on that device');
    if (found && !found.isOn) this.#open(found);
    this.console = found?.name ?? null;
    this.#isForced = !!isForced;
    this.#hasMoved = true;
    // USB connects just after the start, and takes back a console that was not forced.
    const { clock, startedAt, onBattery } = this.boot;
    if (clock.now() === startedAt && !onBattery && this.#ports.has(USB))
      clock.queueJob(() => this.#isForced || (this.console = USB));
  }

  /** Bluetooth takes the console while it is connected, unless that was forced elsewhere. */
  setLinked(isLinked: boolean): void {
    const { link, console } = this.boot.board;
    if (link !== 'bluetooth') return;
    this.#isLinked = isLinked;
    if (!this.#isForced && (isLinked || this.console === console.linked))
      this.console = isLinked ? console.linked : console.alone;
  }

  /** Those whose input the program would get. */
  get open(): OpenPort[] {
    return [...this.#ports.values()]
      .filter((port) => port.name !== this.console && this.#has(port, 'rx'))
      .map(({ name, isPolled, object }) => ({
        name,
        isPolled,
        hasListener: listenersOf(object, 'data').length > 0,
      }));
  }

  printOnConsole(text: string): void {
    if (this.console) this.#send(this.#ports.get(this.console)!, text.replaceAll('\n', '\r\n'));
  }

  /** A UART hands over a byte at a time, so a program must gather its own lines. */
  receive(name: string, text: string): void {
    const port = this.#ports.get(name)!;
    const size = port.hasNoPins ? PACKET_BYTES : 1;
    // In a job, so that the program cannot catch this when a part has sent the text.
    this.boot.clock.queueJob(() => {
      this.#checkReachable(port);
      if (!this.#has(port, 'rx')) return;
      for (let at = 0; at < text.length; at += size) this.#deliver(port, text.slice(at, at + size));
    });
  }

  #checkReachable({ name }: Port): void {
    const { board, onBattery } = this.boot;
    if (name === board.console.linked && board.link === 'bluetooth' && !this.#isLinked)
      throw new HeldByConsole('nothing is connected over Bluetooth. First: set radio.connected 1');
    if (name !== this.console) return;
    const hasUsb = this.#ports.has(USB);
    const move = hasUsb
      ? `${name === USB ? 'Serial1' : USB}.setConsole(true)`
      : 'E.setConsole(null, {force: true})';
    throw new HeldByConsole(
      `${hasUsb && onBattery && !this.#hasMoved ? 'With no computer on USB, ' : ''}Espruino's console is on ${name}, so text sent there is run as JavaScript and never reaches the program. Use another port, or move the console with ${move}.`,
    );
  }

  #deliver(port: Port, text: string): void {
    const listeners = listenersOf(port.object, 'data');
    for (const listener of [...listeners]) listener.call(port.object, text);
    if (listeners.length) return;
    this.hasOverflowed ||= port.unread.length + text.length > KEPT_BYTES;
    port.unread = (port.unread + text).slice(0, KEPT_BYTES);
  }

  #has({ name, hasNoPins, isOn }: Port, signal: string): boolean {
    if (name === TERMINAL) return signal === 'tx';
    return hasNoPins ? this.#isLinked : isOn && !!pinFor(this.boot, name, signal);
  }

  #open(port: Port, options: Fields = {}): void {
    port.isOn = true;
    takePins(this.boot, port.name, options);
  }

  #send(port: Port, bytes: string): void {
    if (!port.isOn) this.#open(port);
    if (bytes && this.#has(port, 'tx')) this.boot.circuit.onSerial(port.name, bytes);
  }

  #setUp(port: Port, baud: unknown, given: unknown = port.options): void {
    const rate = baud === undefined ? 9600 : integerOf(baud);
    if (rate <= 100 || rate > 1e7)
      throw new Error(`${port.name}.setup needs a baud rate first, such as 9600.`);
    port.options = optionsOf(given, OPTIONS, `${port.name}.setup`);
    const { flow } = port.options;
    if (![undefined, null, 'none', 'xon'].includes(flow as string))
      throw new Error("A serial port's flow is 'none' or 'xon'.");
    this.#open(port, port.options);
    const { board, complain } = this.boot;
    if (board.routesFreely && !port.hasNoPins && !this.#has(port, 'tx') && !this.#has(port, 'rx'))
      complain(
        `${port.name} has no pins of its own on the ${board.name}. Give its setup {tx, rx}.`,
      );
  }

  #methodsOf(port: Port): object {
    const { boot, emitter } = this;
    const read = (count?: unknown): string => {
      port.isPolled = true;
      const text = port.unread.slice(0, integerOf(count) > 0 ? integerOf(count) : undefined);
      port.unread = port.unread.slice(text.length);
      return text;
    };
    return {
      setup: (baud?: unknown, options?: unknown) => this.#setUp(port, baud, options),
      unsetup(): void {
        for (const pin of Object.values(port.options ?? {})) {
          const line = boot.gpio.find(pin);
          if (line?.owner === port.name) boot.gpio.setMode(line, 'input', 'unused');
        }
        Object.assign(port, { isOn: port.hasNoPins, options: undefined });
      },
      setConsole: (isForced?: unknown) => this.setConsole(port.name, isForced),
      isConnected: () => (port.hasNoPins ? this.#has(port, 'tx') : port.isOn),
      print: (text: unknown) => this.#send(port, asBytes(String(text))),
      println: (text: unknown) => this.#send(port, `${asBytes(String(text))}\r\n`),
      write: (...data: unknown[]) => this.#send(port, textOf(bytesOf(data))),
      // Bytes take no time here, so none is ever waiting to go.
      flush: () => {},
      inject: (...data: unknown[]): void => {
        const text = textOf(bytesOf(data));
        if (port.name === this.console) boot.lack("Text injected into Espruino's console");
        boot.clock.queueJob(() => this.#deliver(port, text));
      },
      available: () => ((port.isPolled = true), port.unread.length),
      read,
      on(event: string, listener: Callback): void {
        emitter.on.call(port.object, event, listener);
        if (event === 'data' && port.unread) emitter.emit.call(port.object, event, read());
      },
    };
  }
}
