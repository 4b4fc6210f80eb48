/** Sets the level of one interrupt request. */
export type Line = (raised: boolean) => void;

/** A block of 32-bit registers. Those that a subclass says nothing about keep what is written. */
export class Peripheral {
  protected readonly stored = new Uint32Array(1024);

  read(offset: number): number {
    return this.get(offset);
  }

  write(offset: number, value: number): void {
    this.put(offset, value);
  }

  /** What a register holds, without the effects of a read. */
  get(offset: number): number {
    return this.stored[offset >> 2];
  }

  protected put(offset: number, value: number): void {
    this.stored[offset >> 2] = value;
  }
}

/** `width` bits of `value`, from bit `first` up. */
export const field = (value: number, first: number, width: number): number =>
  (value >>> first) & ((1 << width) - 1);
