import { words } from '../../tools/text/words.ts';

/** The word after `--for`. */
export type BoardName = 'pico' | 'banglejs2' | 'puckjs' | 'pixljs' | 'esp32';

export interface PinAbilities {
  adc?: true;
  /** A hardware SPI can send on it. */
  mosi?: true;
  /** What `analogWrite` picks: the pin's least shared channel, but never Espruino's own timer. */
  pwm?: readonly [timer: number, channel: number];
  inputOnly?: true;
  unwatchable?: true;
  /** Why a program must leave it alone. */
  reserved?: string;
}

/** What is on a board itself, and is worked as a part is. */
export type BuiltInPart =
  | 'accelerometer'
  | 'battery'
  | 'heart'
  | 'infrared'
  | 'lcd'
  | 'light'
  | 'magnetometer'
  | 'radio'
  | 'thermometer'
  | 'touch'
  | 'wifi';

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
  /** `sim --board` can follow a real one. */
  isMirrored?: true;
  /** The mock of its hardware is tested against its firmware. */
  isMockChecked?: true;
  storageBytes: number;
  /** What it erases at a time. */
  storagePageBytes: number;
  /** What its clock says as the power comes on. */
  epochMs: number;
  /** The blocks of RAM in which Espruino keeps all of a program's data. */
  variables: number;
  variableBytes: number;
  hasJit: boolean;
  /** Its Espruino has strings in UTF-8 beside those of bytes. */
  hasUnicode?: true;
  /** From 2v29 it can sleep past a timeout, which a compiled module prevents. */
  canOversleep?: true;
  /** It starts a launcher of its own, which starts NAME.app.js. */
  runsApps?: true;
  /** How a computer reaches its console. */
  link: 'usb' | 'bluetooth';
  /** As VENDOR:PRODUCT, the serial ports that it can appear as. */
  usbIds: readonly string[];
  /** That of its console on a serial port. */
  baudRate: number;
  /** The port's handshake lines are wired to its reset. */
  resetsWithPort?: true;
  /** The port that its console is on with a computer at the other end, and without. */
  console: { linked: string; alone: string };
  /** The pins that a wire can reach. */
  pads: Readonly<Record<string, PinAbilities>>;
  /** The chip's other pins, which a program can name too. */
  innerPins: readonly string[];
  innerAbilities?: Readonly<Record<string, PinAbilities>>;
  /** The pin of each LED and button. Where a pin has two names, the first is the one that is shown. */
  aliases: Readonly<Record<string, string>>;
  /** Further names of pins, which are never shown. */
  synonyms?: Readonly<Record<string, string>>;
  /** For messages. */
  somePins: readonly string[];
  /** Any pin can have PWM, neopixels or a bus, so `buses` gives only the defaults. */
  routesFreely?: true;
  /** How many pins can be watched at once. Without it, one of each number can, as A5 or B5. */
  watchedPins?: number;
  adcSteps: number;
  /** What Espruino waits for an I2C chip that is not there. */
  i2cTimeoutMs: number;
  /** Its watchdog counts ticks of `tickMs`, and Espruino asks for so many a second. */
  watchdog: { tickMs: number; ticksAsked: number; fewest: number; most: number };
  /** Its hardware buses and serial ports, with the pins that each signal can be on, the default first. */
  buses: Readonly<Record<string, Readonly<Record<string, readonly string[]>>>>;
  /** What `require` finds in its firmware. */
  modules: readonly string[];
  /** Those that not every board has, but for pins and buses. Some have their members listed. */
  globals: Readonly<Record<string, readonly string[]>>;
  /** The members that it adds to `E`, and the methods that it adds to `Graphics`. */
  additions?: { E?: readonly string[]; Graphics?: readonly string[] };
  parts: readonly BuiltInPart[];
  /** The display that `g` draws on. One with 3 bits a pixel takes colours of 16. */
  screen?: { width: number; height: number; bpp: 1 | 3 };
  /** Without USB, Espruino's console is a serial port on these. */
  serialConsolePins: readonly string[];
}

/** `numbered('D', 0, 2)` is D0, D1 and D2. */
export const numbered = (port: string, first: number, last: number): string[] =>
  Array.from({ length: last - first + 1 }, (_, index) => `${port}${first + index}`);

export const anyOf = (names: readonly string[]): string =>
  new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(names);

/** For `globals`: those whose members are not listed. */
export const named = (list: string): Board['globals'] =>
  Object.fromEntries(words(list).map((name) => [name, []]));

/** The chip's own name for a pin: B2, and not LED1. */
export const idOf = ({ aliases, synonyms }: Board, name: string): string =>
  aliases[name] ?? synonyms?.[name] ?? name;

export const abilitiesOf = (board: Board, name: string): PinAbilities =>
  board.pads[idOf(board, name)] ?? board.innerAbilities?.[idOf(board, name)] ?? {};

export function padsWith({ pads, innerAbilities }: Board, ability: keyof PinAbilities): string {
  const able = (pins: Board['pads'] = {}): string =>
    Object.keys(pins)
      .filter((name) => pins[name][ability])
      .join(', ');
  return able(pads) || able(innerAbilities);
}

export const serialPortsOf = ({ buses }: Board): string[] =>
  Object.keys(buses).filter((name) => !/^(I2C|SPI)/.test(name));

export const pinNamesOf = ({ pads, innerPins, aliases, synonyms }: Board): string[] => [
  ...Object.keys(pads),
  ...innerPins,
  ...Object.keys({ ...aliases, ...synonyms }),
];

/** The name by which a pin is shown: LED1, and not LED or B2. */
export function shownNameOf(board: Board, name: string): string {
  const pin = idOf(board, name);
  return Object.keys(board.aliases).find((alias) => board.aliases[alias] === pin) ?? pin;
}

/** Whether it is the button that keeps a program from starting, as it is shown. */
export const isFirstButton = (name?: string): boolean => name === 'BTN' || name === 'BTN1';

/** All that a program may name beyond what every board has, with members as `E.getBattery`. */
export const ownNamesOf = (board: Board): string[] => [
  ...pinNamesOf(board),
  ...Object.keys({ ...board.buses, ...board.globals }),
  ...(board.additions?.E ?? []).map((name) => `E.${name}`),
];
