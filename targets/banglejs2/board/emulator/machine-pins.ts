// The pins of a machine on the watch's emulator, which tells of reads and writes but keeps no modes.
import { BANGLEJS2 } from '../../../boards/banglejs2.ts';
import { idOf, shownNameOf } from '../../../boards/board.ts';
import { byName, type PinState } from '../../../node/espruino/pins.ts';
import { BUTTON, type EmulatedBoard } from './board.ts';

/** The firmware works these itself: the screen's and the charger's. */
const FIRMWARES = [5, 6, 7, 8, 23];

const numberOf = (name: string): number => Number(idOf(BANGLEJS2, name).slice(1));

export class MachinePins {
  readonly #used = new Map<number, Omit<PinState, 'name'>>();
  readonly #held = new Map<number, number>();

  /** The firmware reads the button too, so the caller says whether the program does. */
  constructor(
    private readonly board: EmulatedBoard,
    usesButton: boolean,
  ) {
    const { hardware } = board;
    hardware.onPin = (pin, isWrite) => {
      if (FIRMWARES.includes(pin) || (pin === BUTTON && !usesButton)) return;
      if (!isWrite && this.#used.has(pin)) return;
      const role = isWrite && pin !== BUTTON ? 'output' : 'input';
      this.#used.set(pin, { role, isAnalog: false, value: hardware.levels[pin] });
    };
  }

  /** Call this between a boot and the program's start. */
  reset(): void {
    for (const pin of this.#held.keys()) this.#apply(pin);
    this.#used.clear();
  }

  hold(name: string, level: number): void {
    this.#held.set(numberOf(name), level);
    this.#apply(numberOf(name));
  }

  noteDuty(name: string, duty: number): void {
    this.#used.set(numberOf(name), { role: 'output', isAnalog: true, value: duty });
  }

  read(): PinState[] {
    const states = [...this.#used].map(([pin, state]) => ({
      ...state,
      name: shownNameOf(BANGLEJS2, `D${pin}`),
      value: state.role === 'input' ? (this.#held.get(pin) ?? 0) : state.value,
    }));
    return states.sort(byName);
  }

  #apply(pin: number): void {
    if (this.#used.get(pin)?.role === 'output') return;
    const isHigh = this.#held.get(pin)! >= 0.5;
    this.board.setPin(pin, +(pin === BUTTON ? !isHigh : isHigh));
  }
}
