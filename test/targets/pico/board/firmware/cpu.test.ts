import { Cpu } from '../../../../../targets/pico/board/firmware/cpu.ts';
import { onUnicorn } from '../../../../support/firmware.ts';
import {
  adds,
  addw,
  assemble,
  branch,
  bx,
  EQ,
  ifThen,
  ldr,
  load,
  lsls,
  movs,
  NE,
  NOP,
  SPIN,
  str,
  subs,
  WFI,
} from './thumb.ts';

const [ROM, PORT] = [0x08000000, 0x40000000];

onUnicorn('the processor', () => {
  const made = [];
  afterEach(() => made.splice(0).forEach((cpu) => cpu.close()));

  /** Two instructions first point r7 at a port, whose writes go to `onWrite`. */
  function cpuWith(lines, onWrite = () => {}) {
    const cpu = new Cpu();
    const rom = new Uint16Array(2048);
    made.push(cpu);
    rom.set(assemble(load(7, PORT), ...lines));
    cpu.mapMemory(ROM, new Uint8Array(rom.buffer), 'rom');
    cpu.mapRegisters(PORT, 0x1000, {
      read: () => 0x80000001,
      write: (_, value) => onWrite(value, cpu),
    });
    cpu.reset(0, ROM | 1);
    return cpu;
  }

  test('runs exactly as many instructions as it is told to', () => {
    const cpu = cpuWith([SPIN]);
    for (const count of [1, 7, 100_000]) expect(cpu.run(count)).toBe('paused');
    expect(cpu.instructions).toBe(100_008);
  });

  test('counts each instruction up to a WFI, and the count is exact in a callback too', () => {
    const counts = [];
    const cpu = cpuWith(
      [movs(0, 3), 'loop', str(0, 7), subs(0, 1), branch('loop', NE), WFI],
      (_, { instructions }) => counts.push(instructions),
    );
    expect(cpu.run(1000)).toBe('asleep');
    expect([counts, cpu.instructions]).toEqual([[4, 7, 10], 13]);
  });

  test('pauses after the store that asks for it, and does not repeat that store', () => {
    const written = [];
    const cpu = cpuWith([ldr(0, 7), str(0, 7), adds(0, 1), str(0, 7), NOP, WFI], (value, self) => {
      written.push(value);
      self.pause();
    });
    expect([cpu.run(1000), cpu.instructions]).toEqual(['paused', 4]);
    expect([cpu.run(1000), cpu.run(1000)]).toEqual(['paused', 'asleep']);
    expect(written).toEqual([0x80000001, 0x80000002]);
  });

  test('throws what a callback threw', () => {
    const cpu = cpuWith([str(0, 7), SPIN], () => {
      throw new Error('a timing fault');
    });
    expect(() => cpu.run(1000)).toThrow('a timing fault');
    expect(cpu.instructions).toBe(3);
  });

  test('says where it crashed', () => {
    const cpu = cpuWith([load(0, 0x60000000), ldr(0, 0), SPIN]);
    expect(() => cpu.run(1000)).toThrow(/^Processor: it crashed at 0x8000010: .*UNMAPPED/);
  });

  /** Unicorn ends a translation at every branch, and at the end of every page of this size. */
  const PAGE_BYTES = 1024;
  /** The loop repeats itself after 8 turns, so these try every place in it where a slice can end. */
  const turnsFor = (slice) => 8 * Math.min(slice + 1, 25);
  const sumFor = (turns) => (turns / 8) * (4 * 23 + 4 * 7 + 6 * 5 + 2 * 100 + 9 + 7 * 2 + 8) - 1;

  /** Adds to r0 for r1 from its number of turns down to 1, by what divides it. */
  function sumOfLoop(slice, padding = 0) {
    const written = [];
    // prettier-ignore
    const top = [
      movs(0, 0), movs(1, turnsFor(slice)), load(3, 0), ...Array(padding).fill(NOP),
      'loop',
      lsls(2, 1, 31), ifThen(EQ, 'te'), adds(0, 3), addw(0, 20), adds(0, 7),
      lsls(2, 1, 30), ifThen(NE, 't'), adds(0, 5), branch('eighths'), adds(0, 100),
      'eighths',
      lsls(2, 1, 29), ifThen(EQ, 't'), adds(0, 9), bx(3), adds(0, 2),
    ];
    // Where BX goes is known only now.
    const onward = ROM + 2 * assemble(load(7, PORT), ...top).length;
    // prettier-ignore
    const cpu = cpuWith([
      ...top.with(2, load(3, onward | 1)),
      subs(1, 1), ifThen(NE, 't'), adds(0, 1), branch('loop'),
      str(0, 7), WFI,
    ], (value) => written.push(value));
    for (let runs = 10_000; runs-- && cpu.run(slice) === 'paused';);
    return written;
  }

  test.each([1, 2, 3, 4, 5, 6, 7, 11, 13, 1e6])(
    'gives the same sum from IT blocks that end in branches, run %i instructions at a time',
    (slice) => expect(sumOfLoop(slice)).toEqual([sumFor(turnsFor(slice))]),
  );

  test.each([3, 4])('gives that sum wherever a page ends in the loop, in slices of %i', (slice) => {
    for (let padding = PAGE_BYTES / 2 - 32; padding < PAGE_BYTES / 2 - 8; padding++) {
      expect([padding, ...sumOfLoop(slice, padding)]).toEqual([padding, sumFor(turnsFor(slice))]);
    }
  });
});
