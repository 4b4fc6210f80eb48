// The chip's pins: their modes and levels. A level goes from 0 to 1, and a pin that floats reads low.
import { abilitiesOf, shownNameOf, type Board, type PinAbilities } from '../../boards/board.ts';
import type { Boot } from './boot.ts';
import { byName, notAPin, type PinState } from './pins.ts';

export interface Line {
  /** The chip's name for it, such as B2, and the one that is shown, such as LED1. */
  readonly id: string;
  readonly name: string;
  /** What the pin is as a number. */
  readonly index: number;
  readonly can: PinAbilities;
  mode: string;
  /** Its mode was given by `pinMode`, so reading and writing leave it alone. */
  isManual: boolean;
  /** What was last written, whatever the mode. */
  latch: number;
  /** While PWM drives it. */
  duty?: number;
  /** The bus that has taken it. */
  owner?: string;
  /** What it carries for that bus, where any pin could. */
  signal?: string;
  colours?: string[];
  isUsed: boolean;
  /** As the circuit and the watches last heard. */
  driven?: number;
  wasHigh: boolean;
  onEdge?: (isHigh: boolean) => void;
  /** Gives whether the firmware keeps an edge for itself. */
  takesEdge?: (isHigh: boolean) => boolean;
}

type Facts = Pick<Line, 'id' | 'name' | 'index' | 'can'>;

const facts = new WeakMap<Board, Facts[]>();

function factsOf(board: Board): Facts[] {
  if (!facts.has(board)) {
    const pins = [...Object.keys(board.pads), ...board.innerPins].map((name) => ({ name }));
    // Port D is numbered first, so that pin 13 is D13.
    pins.sort((a, b) => +(b.name[0] === 'D') - +(a.name[0] === 'D') || byName(a, b));
    const all = pins.map(({ name: id }, index) => {
      return { id, index, name: shownNameOf(board, id), can: abilitiesOf(board, id) };
    });
    facts.set(board, all);
  }
  return facts.get(board)!;
}

/** On a board a pin is a number that prints as its name. */
export abstract class PinValue {
  abstract toString(): string;

  get [Symbol.toStringTag](): string {
    return 'Pin';
  }
}

export class Gpio {
  readonly lines: Line[];
  /** By either name. */
  readonly #named = new Map<string, Line>();

  constructor(private readonly boot: Pick<Boot, 'board' | 'circuit' | 'complain'>) {
    this.lines = factsOf(boot.board).map(({ id, name, index, can }) => {
      const isButton = name.startsWith('BTN');
      const mode = isButton ? 'input_pulldown' : 'analog';
      return {
        id,
        name,
        index,
        can,
        mode,
        isManual: isButton,
        latch: 0,
        isUsed: false,
        wasHigh: false,
      };
    });
    for (const line of this.lines) this.#named.set(line.id, line).set(line.name, line);
  }

  named(name: string): Line | undefined {
    return this.#named.get(name);
  }

  /** A program can give a pin, its number, or the chip's name for it. */
  find(pin: unknown): Line | undefined {
    if (typeof pin === 'number') return this.lines[pin];
    if (pin instanceof PinValue) return this.named(pin.toString());
    const line = typeof pin === 'string' ? this.named(pin) : undefined;
    return line?.id === pin ? line : undefined;
  }

  lineOf(pin: unknown): Line {
    const line = this.find(pin);
    if (line) return line;
    const { board } = this.boot;
    throw typeof pin === 'string' && Object.hasOwn(board.aliases, pin)
      ? new Error(`"${pin}" is not a pin in quotes. Write ${pin}.`)
      : notAPin(board, String(pin));
  }

  /** Undefined while it leaves the wire alone. */
  drivenLevel({ mode, latch, duty }: Line): number | undefined {
    if (mode === 'output') return duty ?? latch;
    return duty ?? (mode.startsWith('opendrain') && !latch ? 0 : undefined);
  }

  level(line: Line): number {
    const applied = this.drivenLevel(line) ?? this.boot.circuit.levelOn(line.name);
    return applied ?? +line.mode.endsWith('pullup');
  }

  isHigh(line: Line): boolean {
    return line.mode !== 'analog' && this.level(line) >= 0.5;
  }

  setMode(line: Line, mode: string, owner?: string, duty?: number): void {
    const { name, can } = line;
    if (can.reserved) this.boot.complain(`${name} cannot be used: ${can.reserved}.`);
    if (
      can.inputOnly &&
      line.signal !== 'rx' &&
      line.signal !== 'miso' &&
      /output|drain|pull/.test(mode)
    )
      this.boot.complain(`${name} is only an input, and has no pull-up or pull-down.`);
    line.mode = mode;
    line.owner = owner;
    line.duty = duty;
    line.colours = undefined;
    line.isUsed = true;
    this.review(line);
  }

  /** What reading or writing does to a pin's mode. */
  use(line: Line, mode: string): void {
    line.isUsed = true;
    if (!line.isManual) this.setMode(line, mode);
  }

  setLatch(line: Line, level: number): void {
    line.latch = level;
    this.review(line);
  }

  write(line: Line, value: unknown): void {
    line.latch = value ? 1 : 0;
    this.use(line, 'output');
    this.review(line);
  }

  read(line: Line): number {
    this.use(line, 'input');
    this.checkPull(line);
    return +this.isHigh(line);
  }

  /** A real pin that floats reads at random. */
  checkPull({ name, mode }: Line): void {
    const button = mode === 'input' && this.boot.circuit.bareButtonOn(name);
    if (!button) return;
    this.boot.complain(
      `${name} floats while the button ${button} is open. Give it 'input_pullup' or 'input_pulldown' with pinMode, or add resistor: true to the part if it has its own.`,
    );
  }

  /** Tells the circuit and the watches of any change. */
  review(line: Line): void {
    const driven = this.drivenLevel(line);
    if (driven !== line.driven) {
      line.driven = driven;
      if (driven !== undefined) this.boot.circuit.onDriven(line.name, driven);
    }
    if (!(line.onEdge ?? line.takesEdge) || this.isHigh(line) === line.wasHigh) return;
    line.wasHigh = !line.wasHigh;
    if (!line.takesEdge?.(line.wasHigh)) line.onEdge?.(line.wasHigh);
  }

  /** The pins that the program has used, but for those of buses. */
  states(): PinState[] {
    const shown = this.lines.filter(({ isUsed, owner, mode, duty, colours }) => {
      return isUsed && (colours || (!owner && (duty !== undefined || !mode.startsWith('af_'))));
    });
    return shown.sort(byName).map((line) => {
      const { name, mode, duty, colours } = line;
      if (colours) return { name, role: 'output', isAnalog: false, value: 0, colours };
      const role = /output|opendrain/.test(mode) ? 'output' : 'input';
      const isAnalog = mode === 'analog' || duty !== undefined;
      return { name, role, isAnalog, value: this.level(line) };
    });
  }
}
