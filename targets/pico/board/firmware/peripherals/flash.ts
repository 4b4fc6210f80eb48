// The flash controller. Programming and erasing take the datasheet's typical times, in which the
// processor stalls, and a power cut leaves them half done.
import { BoardFault, hex } from '../../fault.ts';
import { NS_PER_MS, type Alarm, type Clock } from '../clock.ts';
import { field, Peripheral } from './peripheral.ts';

export const FLASH_ADDRESS = 0x08000000;
export const FLASH_BYTES = 512 * 1024;

const KEYR = 0x04;
const SR = 0x0c;
const CR = 0x10;

const KEYS = [0x45670123, 0xcdef89ab];
const PG = 1 << 0;
const SER = 1 << 1;
const STRT = 1 << 16;
const LOCK = 0x80000000;

const SECTOR_KILOBYTES = [16, 16, 16, 16, 64, 128, 128, 128];
const ERASE_MS: Record<number, number> = { 16: 250, 64: 550, 128: 1000 };
const PROGRAM_NS = 16_000;

export interface FlashOperation {
  kind: 'program' | 'erase';
  offset: number;
  /** What the bytes from `offset` on will be. */
  result: Uint8Array;
  startNs: number;
  endNs: number;
}

export class FlashController extends Peripheral {
  /** What the processor is stalled by. */
  operation?: FlashOperation;
  readonly #alarm: Alarm;

  constructor(
    private readonly clock: Clock,
    private readonly bytes: Uint8Array,
    private readonly onStart: (operation: FlashOperation) => void,
  ) {
    super();
    this.put(CR, LOCK);
    this.#alarm = clock.alarm(() => this.#finish());
  }

  override write(offset: number, value: number): void {
    if (offset === KEYR && this.get(KEYR) === KEYS[0] && value === KEYS[1]) this.put(CR, 0);
    if (offset === SR || (offset === CR && this.get(CR) & LOCK)) return;
    this.put(offset, offset === CR ? value & ~STRT : value);
    if (offset === CR && value & STRT && value & SER) this.#erase(field(value, 3, 4));
  }

  /** A store by the processor, which can only clear bits. */
  program(address: number, value: number, size: number): void {
    const offset = address - FLASH_ADDRESS;
    if (!(this.get(CR) & PG) || offset < 0 || offset + size > FLASH_BYTES) {
      throw new BoardFault(
        'Flash',
        `${hex(address)} was written, but is not set to be programmed.`,
      );
    }
    this.#finish();
    const old = this.bytes.subarray(offset, offset + size);
    const result = old.map((byte, index) => byte & (value >>> (index * 8)));
    this.#start('program', offset, result, PROGRAM_NS);
  }

  /** What a power cut now would leave: each bit under way has changed as often as time has passed. */
  afterCut(noise: (bound: number) => number): Uint8Array {
    const left = Uint8Array.from(this.bytes);
    if (!this.operation) return left;
    const { offset, result, startNs, endNs } = this.operation;
    const progress = (this.clock.ns - startNs) / (endNs - startNs);
    result.forEach((byte, index) => {
      for (let bit = 1; bit < 256; bit *= 2) {
        const differs = (byte ^ left[offset + index]) & bit;
        if (differs && noise(0x10000) < progress * 0x10000) left[offset + index] ^= bit;
      }
    });
    return left;
  }

  #erase(sector: number): void {
    const size = SECTOR_KILOBYTES[sector];
    if (!size) throw new BoardFault('Flash', `there is no sector ${sector} to erase.`);
    const offset = SECTOR_KILOBYTES.slice(0, sector).reduce((sum, each) => sum + each, 0) * 1024;
    this.#start(
      'erase',
      offset,
      new Uint8Array(size * 1024).fill(0xff),
      ERASE_MS[size] * NS_PER_MS,
    );
  }

  #start(kind: FlashOperation['kind'], offset: number, result: Uint8Array, ns: number): void {
    const startNs = this.clock.ns;
    this.operation = { kind, offset, result, startNs, endNs: startNs + ns };
    this.#alarm.set(startNs + ns);
    this.onStart(this.operation);
  }

  #finish(): void {
    if (this.operation) this.bytes.set(this.operation.result, this.operation.offset);
    this.operation = undefined;
  }
}
