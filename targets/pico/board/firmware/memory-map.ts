// What the processor finds at each address.
import { TRACE_PORT } from '../../../../tools/compiler/emit/marks.ts';
import type { Cpu, Registers } from './cpu.ts';
import { RAM_ADDRESS, RAM_BYTES } from './image.ts';
import { BIT_BAND, PERIPHERALS } from './peripherals/bus.ts';
import { FLASH_ADDRESS, FLASH_BYTES } from './peripherals/flash.ts';
import { SYSTEM_CONTROL, USB_CORE, USB_CORE_BYTES, type Stm32 } from './stm32.ts';

/** The page with the chip's serial number. */
const SYSTEM_MEMORY = 0x1fff7000;
/** Just past the flash, where a real chip has nothing. */
export const OWN_CODE = FLASH_ADDRESS + FLASH_BYTES;
const OWN_CODE_BYTES = 0x20000;
const PERIPHERAL_BYTES = 0x27000;
const STACK_OFFSET = RAM_BYTES - 16 * 1024;
const CPSIE_I = 0xb662;

/** Some memory outside Storage and RAM, which the program can read. */
export class OwnMemory {
  readonly bytes = new Uint8Array(OWN_CODE_BYTES);
  #end = 0;

  reserve(length: number): { address: number; bytes: Buffer } {
    const at = this.#end;
    this.#end += length;
    return { address: OWN_CODE + at, bytes: Buffer.from(this.bytes.buffer, at, length) };
  }

  /** Gives the expression by which the program can read the code. */
  addCode(code: Uint8Array | string): string {
    const { address, bytes } = this.reserve(code.length);
    bytes.set(Buffer.from(code));
    return `E.memoryArea(${address},${code.length})`;
  }
}

/** A reset replaces the peripherals, so `chip` gives those of the moment. */
export function mapMemory(
  { cpu, flash, ram, own }: { cpu: Cpu; flash: Uint8Array; ram: Uint8Array; own: OwnMemory },
  chip: () => Stm32,
  onTrace: (value: number, offset: number) => void,
): void {
  const at = (base: number): Registers => ({
    read: (offset, bytes) => chip().bus.read(base + offset, bytes),
    write: (offset, value, bytes) => chip().bus.write(base + offset, value, bytes),
  });
  cpu.mapMemory(0, flash, 'rom');
  cpu.mapMemory(FLASH_ADDRESS, flash, 'rom');
  cpu.mapMemory(OWN_CODE, own.bytes, 'rom');
  cpu.mapMemory(SYSTEM_MEMORY, new Uint8Array(0x1000).fill(0xe3), 'rom');
  // Unicorn 2.1 stores far quicker where no code can be, and the JIT puts none on the stack.
  cpu.mapMemory(RAM_ADDRESS, ram.subarray(0, STACK_OFFSET), 'ram');
  cpu.mapMemory(RAM_ADDRESS + STACK_OFFSET, ram.subarray(STACK_OFFSET), 'data');
  cpu.mapRegisters(PERIPHERALS, PERIPHERAL_BYTES, at(PERIPHERALS));
  cpu.mapRegisters(USB_CORE, USB_CORE_BYTES, at(USB_CORE));
  cpu.mapRegisters(SYSTEM_CONTROL, 0x1000, at(SYSTEM_CONTROL));
  cpu.mapRegisters(TRACE_PORT, SYSTEM_CONTROL - TRACE_PORT, {
    read: () => 0,
    write: (offset, value) => onTrace(value, offset),
  });
  cpu.mapRegisters(BIT_BAND, PERIPHERAL_BYTES * 32, {
    read: (offset) => chip().bus.readBit(offset),
    write: (offset, value) => chip().bus.writeBit(offset, value),
  });
  cpu.onProtectedWrite((address, value, size) => chip().flash.program(address, value, size));

  // An interrupt that was held back must come at the very instruction that lets it through.
  const unmasked: number[] = [];
  new Uint16Array(flash.buffer).forEach((instruction, index) => {
    if (instruction === CPSIE_I) unmasked.push(index * 2 + 2, FLASH_ADDRESS + index * 2 + 2);
  });
  cpu.onReach(unmasked, () => chip().nvic.due !== undefined && cpu.pause());
}
