// The Espruino of the mock target: the globals that a program finds, over a simulated circuit.
import type { VirtualClock } from '../../../tools/debugger/clock.ts';
import type { Board } from '../../boards/board.ts';
import type { Circuit, Host } from '../circuit/circuit.ts';
import { createGraphics } from './graphics/index.ts';
import { Pins, type PinState } from './pins.ts';
import type { Modules } from '../program/program.ts';
import { createRequire } from './require.ts';

export interface EspruinoOptions {
  board: Board;
  clock: VirtualClock;
  /** Those that are in Storage beside the program. */
  modules?: Modules;
  /** The board restarts, and its parts keep their power. */
  onReset: () => void;
  /** Ends the run with this error, whatever the program does with it. */
  onFault: (error: Error) => void;
}

/** One board. Its Storage lasts from boot to boot. */
export class Espruino implements Host {
  #pins?: Pins;

  constructor(private readonly options: EspruinoOptions) {}

  /** Gives the globals of a new boot. */
  boot(circuit: Circuit): Record<string, unknown> {
    this.#pins = new Pins(this.options.clock, circuit);
    const require = createRequire({
      ...this.options,
      builtIn: () => undefined,
      standIn: (name) => circuit.standInFor(name),
    });
    const Graphics = createGraphics((what) => {
      const error = new Error(`${what} is not simulated.`);
      this.options.onFault(error);
      throw error;
    });
    return { ...this.#pins.globals, require, Graphics };
  }

  now(): number {
    return this.options.clock.now();
  }

  levelOf(pin: string): number | undefined {
    return this.readPins().find(({ name, role }) => name === pin && role === 'output')?.value;
  }

  review(pin: string): void {
    this.#pins?.review(pin);
  }

  receive(port: string, text: string): void {
    throw new Error(`${port} is not simulated, and cannot take ${JSON.stringify(text)}.`);
  }

  /** The pins that the program has used. */
  readPins(): PinState[] {
    return this.#pins?.read() ?? [];
  }

  /** The files that the program has written to Storage, with their bytes as text. */
  readFiles(): Record<string, string> {
    return {};
  }
}
