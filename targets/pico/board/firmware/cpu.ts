// A Cortex-M4 on Unicorn, which runs instructions and counts them but knows no interrupts.
import { UserError } from '../../../../tools/errors/user-error.ts';
import { BoardFault, hex } from '../fault.ts';
import { resumeAt } from './it-block.ts';
import { loadUnicorn, type Pointer } from './unicorn.ts';

const UC_ARCH_ARM = 1;
const UC_MODE_THUMB_MCLASS = 0x30;
const UC_CTL_SET_CPU_MODEL = 0x44000007;
const UC_CPU_ARM_CORTEX_M4 = 9;
const UC_PROT = { rom: 1, data: 3, ram: 7 };
const UC_HOOK_BLOCK = 0x8;
const UC_HOOK_MEM_WRITE_PROT = 0x100;
const UC_HOOK_MEM_FETCH_PROT = 0x200;
const REGISTERS = { cpsr: 3, lr: 10, pc: 11, sp: 12, primask: 123 };

/** r0 to r12, and then the rest of what a loop may change. */
const WORKING = [...Array.from({ length: 13 }, (_, n) => 66 + n), REGISTERS.sp, REGISTERS.pc];

const THUMB = 1;
const EXCEPTION_FRAME_BYTES = 32;

/** A page of our own, at an address that the STM32 leaves unused. It holds these two instructions. */
const OWN_PAGE = 0x1ff00000;
const WFI_THEN_SPIN = [0xbf30, 0xe7fe];
const HANDLER_EXIT = OWN_PAGE;
const SPIN = OWN_PAGE + 2;

const PROBE_INSTRUCTIONS = 12345;
const ENGINE_BYTES = 8192;

/** Why `run` came back. */
export type Stop = 'paused' | 'asleep' | 'returned';

export interface Registers {
  read(offset: number, bytes: number): number;
  write(offset: number, value: number, bytes: number): void;
}

interface Rom {
  address: number;
  bytes: Uint8Array;
  /** The halfwords that are known to be code. The rest are 0. */
  fetched: Uint16Array;
}

export class Cpu {
  readonly #unicorn = loadUnicorn();
  readonly #engine: Pointer;
  readonly #callbacks: bigint[] = [];
  /** Unicorn keeps only their addresses. */
  readonly #memories: Uint8Array[] = [];
  readonly #roms: Rom[] = [];
  readonly #contexts: Pointer[] = [];
  readonly #word = new Uint32Array(new ArrayBuffer(8));
  /** The low halves of Unicorn's count of instructions, at 0, and of its limit, at 2. */
  readonly #counter: Uint32Array;
  #counted = 0;
  #depth = 0;
  #failure?: { error: unknown };

  constructor() {
    const engine = [0];
    this.#check(this.#unicorn.open(UC_ARCH_ARM, UC_MODE_THUMB_MCLASS, engine));
    this.#engine = engine[0];
    this.#unicorn.control(this.#engine, UC_CTL_SET_CPU_MODEL, 'int', UC_CPU_ARM_CORTEX_M4);
    const page = new Uint16Array(2048);
    page.set(WFI_THEN_SPIN);
    this.mapMemory(OWN_PAGE, new Uint8Array(page.buffer), 'ram');
    const onFetch = this.#callback('protected', (_, __, at) => this.#allowFetch(at), false);
    this.#hook(UC_HOOK_MEM_FETCH_PROT, onFetch, 1, 0);
    this.#counter = this.#findCounter();
  }

  /** How many have run so far. It is exact inside a callback too. */
  get instructions(): number {
    return this.#counted + this.#counter[0];
  }

  get interruptsMasked(): boolean {
    return this.#read(REGISTERS.primask) !== 0;
  }

  get stackPointer(): number {
    return this.#read(REGISTERS.sp);
  }

  /** Where the last call returns to. */
  get returnAddress(): number {
    return this.#read(REGISTERS.lr) & ~THUMB;
  }

  /** Unicorn cannot be interrupted between an IT instruction and the last one that it governs. */
  get inItBlock(): boolean {
    return this.#itMask !== 0;
  }

  mapMemory(address: number, bytes: Uint8Array, kind: keyof typeof UC_PROT): void {
    this.#memories.push(bytes);
    if (kind === 'rom') {
      this.#roms.push({ address, bytes, fetched: new Uint16Array(bytes.length / 2) });
    }
    this.#check(this.#unicorn.mapMemory(this.#engine, address, bytes.length, UC_PROT[kind], bytes));
  }

  mapRegisters(address: number, bytes: number, registers: Registers): void {
    const read = this.#callback('read', (_, offset, size) => registers.read(offset, size) >>> 0, 0);
    const write = this.#callback('write', (_, at, size, value) => registers.write(at, value, size));
    this.#check(this.#unicorn.mapRegisters(this.#engine, address, bytes, read, 0, write, 0));
  }

  /** A store to memory that is not writable changes nothing, and comes here. */
  onProtectedWrite(handler: Registers['write']): void {
    const onWrite = (_: number, __: number, address: number, size: number, value: number): true => {
      handler(address, value, size);
      return true;
    };
    this.#hook(UC_HOOK_MEM_WRITE_PROT, this.#callback('protected', onWrite, true), 1, 0);
  }

  /** Calls back whenever a run of instructions starts at one of these addresses. */
  onReach(addresses: number[], handler: () => void): void {
    const callback = this.#callback('block', handler);
    for (const address of addresses) this.#hook(UC_HOOK_BLOCK, callback, address, address);
  }

  reset(stack: number, entry: number): void {
    if (!this.#contexts.length) this.#saveContext(0);
    this.#unicorn.restoreContext(this.#engine, this.#contexts[(this.#depth = 0)]);
    this.#write(REGISTERS.sp, stack);
    this.#write(REGISTERS.pc, entry);
  }

  /** Runs at most this many instructions. Throws whatever a callback threw. */
  run(instructions: number): Stop {
    const counter = this.#counter;
    const code = this.#unicorn.start(
      this.#engine,
      this.#read(REGISTERS.pc) | THUMB,
      0,
      0,
      instructions,
    );
    // Unicorn counts the instruction that it stops before.
    const paused = counter[0] > counter[2];
    this.#counted += counter[0] - (paused ? 1 : 0);
    counter[0] = 0;
    const failure = this.#failure;
    this.#failure = undefined;
    if (failure) throw failure.error;
    const pc = this.#read(REGISTERS.pc);
    if (code) {
      throw new BoardFault(
        'Processor',
        `it crashed at ${hex(pc)}: ${this.#unicorn.explain(code)}.`,
      );
    }
    if (paused) this.#correctPc(pc);
    if (pc !== SPIN) return paused ? 'paused' : 'asleep';
    this.#unicorn.restoreContext(this.#engine, this.#contexts[this.#depth--]);
    return 'returned';
  }

  /** From a callback: ends `run` after this instruction, which `uc_emu_stop` would cut in half. */
  pause(moreInstructions = 0): void {
    this.#counter[2] = this.#counter[0] + moreInstructions;
  }

  /** Between runs, or as a run of instructions starts. */
  readRegisters(): number[] {
    return WORKING.map((register) => this.#read(register));
  }

  writeRegister(index: number, value: number): void {
    this.#write(WORKING[index], value);
  }

  /** Starts an interrupt's handler. The registers that it must keep are held here, not on the stack. */
  interrupt(handler: number): void {
    this.#saveContext(++this.#depth);
    this.#write(REGISTERS.sp, (this.#read(REGISTERS.sp) - EXCEPTION_FRAME_BYTES) & ~7);
    this.#write(REGISTERS.lr, HANDLER_EXIT | THUMB);
    this.#write(REGISTERS.pc, handler);
  }

  close(): void {
    for (const context of this.#contexts) this.#unicorn.freeContext(context);
    this.#unicorn.close(this.#engine);
    for (const callback of this.#callbacks) this.#unicorn.release(callback);
  }

  /** The low half of the IT state, which the CPSR keeps in two places. */
  get #itMask(): number {
    const cpsr = this.#read(REGISTERS.cpsr);
    return ((cpsr >> 25) & 0b0011) | ((cpsr >> 8) & 0b1100);
  }

  #correctPc(pc: number): void {
    const rom = this.#romAt(pc);
    if (!rom) return;
    const at = resumeAt(rom.fetched, (pc - rom.address) / 2, this.#itMask);
    this.#write(REGISTERS.pc, (rom.address + 2 * at) | THUMB);
  }

  #romAt(at: number): Rom | undefined {
    return this.#roms.find(({ address, bytes }) => at >= address && at < address + bytes.length);
  }

  /** ROM is mapped as not executable, so Unicorn asks before it translates each halfword. */
  #allowFetch(address: number): boolean {
    const rom = this.#romAt(address);
    if (!rom) return false;
    const at = address - rom.address;
    rom.fetched[at / 2] = rom.bytes[at] | (rom.bytes[at + 1] << 8);
    return true;
  }

  /**
   * Unicorn has no call that reads its count, and a callback for each block would halve
   * the speed. So run a known number of instructions, and see where in the engine they were counted.
   */
  #findCounter(): Uint32Array {
    this.#check(this.#unicorn.start(this.#engine, SPIN | THUMB, 0, 0, PROBE_INSTRUCTIONS));
    const words = new Uint32Array(this.#unicorn.view(this.#engine, ENGINE_BYTES));
    const at = words.findIndex(
      (word, index) => word === PROBE_INSTRUCTIONS + 1 && words[index + 2] === PROBE_INSTRUCTIONS,
    );
    if (at < 0) throw new UserError('This Unicorn cannot be used. Install a 64-bit 2.0 or 2.1.');
    return words.subarray(at, at + 3).fill(0);
  }

  /** An error cannot pass through Unicorn, so it waits until `run` is back. */
  #callback(
    kind: 'read' | 'write' | 'block' | 'protected',
    handler: (a: number, b: number, c: number, d: number, e: number) => unknown,
    resultOnError?: unknown,
  ): bigint {
    const callback = this.#unicorn.callback(kind, (a, b, c, d, e) => {
      try {
        return handler(a, b, c, d, e);
      } catch (error) {
        this.#failure ??= { error };
        this.pause();
        return resultOnError;
      }
    });
    this.#callbacks.push(callback);
    return callback;
  }

  #hook(type: number, callback: bigint, first: number, last: number): void {
    this.#check(this.#unicorn.addHook(this.#engine, [0], type, callback, 0, first, last));
  }

  #saveContext(depth: number): void {
    if (!this.#contexts[depth]) {
      const context = [0];
      this.#check(this.#unicorn.newContext(this.#engine, context));
      this.#contexts[depth] = context[0];
    }
    this.#unicorn.saveContext(this.#engine, this.#contexts[depth]);
  }

  #read(register: number): number {
    this.#unicorn.readRegister(this.#engine, register, this.#word);
    return this.#word[0];
  }

  #write(register: number, value: number): void {
    this.#word[0] = value;
    this.#unicorn.writeRegister(this.#engine, register, this.#word);
  }

  #check(code: number): void {
    if (code) throw new UserError(`Unicorn failed: ${this.#unicorn.explain(code)}.`);
  }
}
