// The globals that Espruino gives a program, as far as the console uses them.
import type { VirtualClock } from '../../../../tools/debugger/clock.ts';
import { promiseOn } from '../../../../tools/debugger/promise.ts';
import { dateOn } from '../../../../tools/debugger/sandbox.ts';
import { createGraphics } from '../../../node/espruino/graphics/index.ts';
import type { Circuit } from './circuit.ts';
import { BoardFault } from '../fault.ts';
import { createTimers } from './timers.ts';
import { Uint24Array } from './uint24-array.ts';
import { createUtilities } from './utilities.ts';
import { createSampler } from './waveform.ts';

export type WatchCallback = (edge: Pick<Espruino.Edge, 'state' | 'time'>) => void;

interface Surroundings {
  circuit: Circuit;
  clock: VirtualClock;
  seed: number;
  /** What `require` finds, besides `neopixel`. */
  modules: Record<string, unknown>;
  /** Called before the program runs again after sleeping. */
  onWake: () => void;
  onWatch: (pin: string, callback: WatchCallback, repeat: boolean) => number;
  onClearWatches: () => void;
  /** The program's handler for errors that nothing catches. */
  onHandler: (handler: (error: unknown) => void) => void;
}

class Pin {
  constructor(readonly name: string) {}
}

type ShiftData = number | ArrayLike<number> | ArrayBuffer;

const itemsOf = (data: ShiftData): number | ArrayLike<number> =>
  typeof data === 'number' || 'length' in data ? data : new Uint8Array(data);

export function createNatives(surroundings: Surroundings): Record<string, unknown> {
  const { circuit, clock, seed, onWatch } = surroundings;
  const sampler = createSampler(clock, (pin) => circuit.sample(pin));
  const onWake = (): void => {
    surroundings.onWake();
    sampler.catchUp();
  };
  const modules: Record<string, unknown> = {
    ...surroundings.modules,
    neopixel: {
      write: (pin: Pin, bytes: ArrayBuffer) =>
        circuit.neopixelWrite(pin.name, new Uint8Array(bytes)),
    },
  };
  return {
    Pin,
    pinMode: (pin: Pin, mode: string) => circuit.pinMode(pin.name, mode),
    digitalRead: (pin: Pin) => circuit.digitalRead(pin.name),
    digitalWrite: (pin: Pin, value: number) => circuit.digitalWrite(pin.name, value),
    analogRead: (pin: Pin) => circuit.analogRead(pin.name),
    analogWrite: (pin: Pin, duty: number, options: { freq: number }) =>
      circuit.analogWrite(pin.name, duty, options),
    shiftOut(pins: Pin[], options: { repeat: number }, data: ShiftData) {
      const names = pins.map((pin) => pin.name);
      circuit.shiftOut(names, options, itemsOf(data));
    },
    setWatch: (callback: WatchCallback, pin: Pin, repeat: boolean) =>
      onWatch(pin.name, callback, repeat),
    clearWatch: surroundings.onClearWatches,
    process: {
      on: (_: 'uncaughtException', handler: (error: unknown) => void) =>
        surroundings.onHandler((error) => {
          onWake();
          handler(error);
        }),
    },
    peek8: (address: number) => (modules.Flash as Espruino.Flash).read(1, address)[0],
    global: {},
    USB: { setConsole: (force: boolean) => circuit.setConsole(force) },
    getTime: () => circuit.getTime(),
    Date: dateOn(clock),
    Promise: promiseOn(clock),
    ...createTimers(clock, onWake),
    E: createUtilities(seed),
    Graphics: createGraphics((what) => {
      throw new BoardFault('Graphics', `${what} is not simulated.`);
    }),
    Uint24Array,
    Waveform: sampler.Waveform,
    require(name: string) {
      if (Object.hasOwn(modules, name)) return modules[name];
      const known = Object.keys(modules).join(', ');
      throw new BoardFault('require', `there is no module ${name}. The board has ${known}.`);
    },
  };
}
