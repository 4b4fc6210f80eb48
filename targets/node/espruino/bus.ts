// What I2C, SPI and the serial ports share: how they take their pins.
import type { Boot } from './boot.ts';
import type { Fields } from './data.ts';
import type { Line } from './gpio.ts';

export type BusPins = Record<string, Line | undefined>;

export const busesOf = ({ board }: Boot, kind: string): string[] =>
  Object.keys(board.buses).filter((name) => name.startsWith(kind));

/** Of the buses of a kind that a pin can serve, the one that Espruino names. */
export function busFor(boot: Boot, kind: string, pin: unknown): string | undefined {
  const id = boot.gpio.find(pin)?.id ?? '';
  const has = (bus: string): boolean => Object.values(boot.board.buses[bus]).flat().includes(id);
  return busesOf(boot, kind).findLast(has);
}

/** Where any pin will do, each signal that the options leave out takes its usual one, if it has one. */
function route({ gpio, board }: Boot, bus: string, options: Fields, mode: string): void {
  for (const line of gpio.lines) if (line.owner === bus) line.signal = undefined;
  for (const [signal, [usual]] of Object.entries(board.buses[bus])) {
    const line = gpio.find(options[signal]) ?? gpio.find(usual);
    if (line) gpio.setMode(Object.assign(line, { signal }), mode, bus);
  }
}

/** Joins a hardware bus to the pins in its options, or to its usual ones if they name none. */
export function takePins(boot: Boot, bus: string, options: Fields, mode = 'af_output'): void {
  const { gpio, board } = boot;
  if (board.routesFreely) return route(boot, bus, options, mode);
  const signals = Object.entries(board.buses[bus]);
  const isUsual = signals.every(([signal]) => !gpio.find(options[signal]));
  const lines: Line[] = [];
  for (const [signal, pins] of signals) {
    // Espruino picks no pin for SPI's clock by itself.
    const line = gpio.find(isUsual && signal !== 'sck' ? pins[0] : options[signal]);
    if (line && !pins.includes(line.id))
      return boot.complain(
        `${line.name} cannot be the ${signal} of ${bus}. Use ${pins.join(' or ')}.`,
      );
    if (line) lines.push(line);
  }
  for (const line of lines) gpio.setMode(line, mode, bus);
}

/** The pin that carries a signal of a hardware bus. Any other use of a pin takes it away again. */
export const pinFor = ({ gpio, board }: Boot, bus: string, signal: string): Line | undefined =>
  board.routesFreely
    ? gpio.lines.find((line) => line.owner === bus && line.signal === signal)
    : board.buses[bus][signal].map((id) => gpio.named(id)!).find(({ owner }) => owner === bus);

/** Sets up the pins of a bus in software, each in the mode that is given for its signal. */
export function takeAnyPins(boot: Boot, options: Fields, modes: Record<string, string>): BusPins {
  const pins: BusPins = {};
  for (const [signal, mode] of Object.entries(modes)) {
    const line = (pins[signal] = boot.gpio.find(options[signal]));
    if (line && mode.startsWith('opendrain')) line.latch = 1;
    if (line) boot.gpio.setMode(line, mode, 'software');
  }
  return pins;
}
