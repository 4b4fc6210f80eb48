/** The word after `--for`. */
export type BoardName = 'pico' | 'banglejs2' | 'puckjs' | 'pixljs' | 'esp32';

export interface PinAbilities {
  adc?: true;
  /** A hardware SPI can send on it. */
  mosi?: true;
  /** What `analogWrite` picks: the pin's least shared channel, but never Espruino's own timer. */
  pwm?: readonly [timer: number, channel: number];
}

/** The facts of one kind of Espruino board. */
export interface Board {
  key: BoardName;
  /** What `process.env.BOARD` gives. */
  id: string;
  name: string;
  /** The first release, 2vNN, that reads the build's tokens. */
  oldestFirmware: number;
  /** The file of its firmware for our emulators, that file's folder on Espruino's site, and a word that only it has. */
  image?: string;
  imageFolder?: string;
  imageSign?: string;
  storageBytes: number;
  /** What it erases at a time. */
  storagePageBytes: number;
  /** What its clock says as the power comes on. */
  epochMs: number;
  /** The blocks of RAM in which Espruino keeps all of a program's data. */
  variables: number;
  variableBytes: number;
  hasJit: boolean;
  /** How a computer reaches its console. */
  link: 'usb' | 'bluetooth';
  /** The pins that a wire can reach. */
  pads: Readonly<Record<string, PinAbilities>>;
  /** The chip's other pins, which a program can name too. */
  innerPins: readonly string[];
  /** The pin of each LED and button. Where a pin has two names, the first is the one that is shown. */
  aliases: Readonly<Record<string, string>>;
  /** Its hardware buses and serial ports, with the pins that each signal can be on, the default first. */
  buses: Readonly<Record<string, Readonly<Record<string, readonly string[]>>>>;
  /** What `require` finds in its firmware. */
  modules: readonly string[];
  /** Without USB, Espruino's console is a serial port on these. */
  serialConsolePins: readonly string[];
}

/** `numbered('D', 0, 2)` is D0, D1 and D2. */
export const numbered = (port: string, first: number, last: number): string[] =>
  Array.from({ length: last - first + 1 }, (_, index) => `${port}${first + index}`);

export const padsWith = ({ pads }: Board, ability: keyof PinAbilities): string =>
  Object.keys(pads)
    .filter((name) => pads[name][ability])
    .join(', ');

export const serialPortsOf = ({ buses }: Board): string[] =>
  Object.keys(buses).filter((name) => !/^(I2C|SPI)/.test(name));

export const pinNamesOf = ({ pads, innerPins, aliases }: Board): string[] => [
  ...Object.keys(pads),
  ...innerPins,
  ...Object.keys(aliases),
];

/** The name by which a pin is shown: LED1, and not LED or B2. */
export function shownNameOf({ aliases }: Board, name: string): string {
  const pin = aliases[name] ?? name;
  return Object.keys(aliases).find((alias) => aliases[alias] === pin) ?? pin;
}
