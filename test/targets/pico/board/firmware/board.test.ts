import { FirmwareBoard } from '../../../../../targets/pico/board/firmware/board.ts';
import { TRACE_PORT } from '../../../../../tools/compiler/emit/marks.ts';
import { WIRING } from '../virtual/programs.ts';
import { onUnicorn } from '../../../../support/firmware.ts';
import {
  adds,
  assemble,
  branch,
  cmp,
  CPSID,
  CPSIE,
  EQ,
  ifThen,
  ldr,
  load,
  movs,
  NE,
  NOP,
  poke,
  RETURN,
  SPIN,
  str,
  subs,
  WFI,
} from './thumb.ts';

const [FLASH, RAM, SECTOR] = [0x08000000, 0x20000000, 0x08060000];
const [MAIN, HANDLER] = [0x400, 0x800];
const [SYSTICK, EXTI3] = [15, 16 + 9];
const [SYSTICK_CTRL, SYSTICK_LOAD, ISER, ISPR, AIRCR] = [0x010, 0x014, 0x100, 0x200, 0xd0c].map(
  (offset) => 0xe000e000 + offset,
);
const [FLASH_KEYR, FLASH_CR, WATCHDOG_KR] = [0x40023c04, 0x40023c10, 0x40003000];

const report = (register) => str(register, 7);
const say = (value) => [...movs(4, value), ...report(4)];
const tickEvery = (cycles) => [...poke(SYSTICK_LOAD, cycles - 1), ...poke(SYSTICK_CTRL, 0b111)];
const ENABLE_EXTI3 = poke(ISER, 1 << 9);
const UNLOCK_FLASH = [...poke(FLASH_KEYR, 0x45670123), ...poke(FLASH_KEYR, 0xcdef89ab)];
const SLEEP = ['sleep', WFI, branch('sleep')];

/** `main` starts with r7 at the trace port, and `handler` serves SysTick and the button's line. */
function imageOf(main, handler) {
  const flash = new Uint8Array(512 * 1024).fill(0xff);
  const vectors = new Uint32Array(flash.buffer);
  vectors.set([RAM + 96 * 1024, FLASH + MAIN + 1]);
  vectors[SYSTICK] = vectors[EXTI3] = FLASH + HANDLER + 1;
  new Uint16Array(flash.buffer, MAIN).set(assemble(load(7, TRACE_PORT), ...main));
  new Uint16Array(flash.buffer, HANDLER).set(assemble(...handler, RETURN));
  return { flash, start: 0, version: '2v29' };
}

onUnicorn('a board with a small program', () => {
  const made = [];
  afterEach(() => made.splice(0).forEach((board) => board.close()));

  function boot(main, handler = [], options = {}) {
    const board = new FirmwareBoard({
      image: imageOf(main, handler),
      wiring: WIRING,
      seed: 1,
      ...options,
    });
    const [said, times, resets] = [[], [], []];
    made.push(board);
    board.on('trace', (value) => {
      said.push(value);
      times.push(Number(board.ms.toFixed(2)));
    });
    board.on('reset', (cause) => resets.push(cause));
    board.powerOn();
    return { board, said, times, resets };
  }

  test.each([1, 2, 3])(
    'spends %i of a millisecond’s 84,000 cycles on each instruction',
    (cycles) => {
      const { board } = boot([SPIN], [], { cycles });
      board.run(1);
      expect(Math.abs(board.cpu.instructions - 84_000 / cycles)).toBeLessThanOrEqual(1);
    },
  );

  test('keeps its registers and flags through interrupts that change them', () => {
    // prettier-ignore
    const { board, said } = boot([
      tickEvery(211),
      movs(0, 0), load(1, 1000), movs(2, 22), movs(3, 33),
      'loop',
      cmp(2, 22), ifThen(EQ, 'e'), adds(0, 3), adds(0, 100),
      subs(1, 1), branch('loop', NE),
      CPSID, report(0), report(2), report(3), SPIN,
    ], [movs(0, 9), report(0), movs(2, 0), movs(3, 0), movs(1, 0)]);

    board.run(1);

    expect(said.slice(-3)).toEqual([3000, 22, 33]);
    expect(said.filter((value) => value === 9).length).toBeGreaterThan(40);
  });

  test('holds an interrupt back from CPSID to the very CPSIE', () => {
    const { board, said } = boot(
      [CPSID, ENABLE_EXTI3, poke(ISPR, 1 << 9), say(1), movs(0, 3), CPSIE, report(0), SPIN],
      [say(2)],
    );
    board.run(1);
    expect(said).toEqual([1, 2, 3]);
  });

  test('runs nothing from a WFI to the next interrupt', () => {
    const { board, said, times } = boot(
      [tickEvery(840_000), 'loop', WFI, say(2), branch('loop')],
      [say(1)],
    );
    board.run(25);
    expect([said, times]).toEqual([
      [1, 2, 1, 2],
      [10, 10, 20, 20],
    ]);
    expect(board.isAsleep).toBe(true);
    expect(board.sleptMs).toBeCloseTo(25);
    expect(board.cpu.instructions).toBeLessThan(40);
  });

  test('is woken by the button, which pulls B3 down', () => {
    const [GPIOB_PUPDR, EXTICR1, EXTI_IMR, EXTI_FTSR, EXTI_PR] = [
      0x4002040c, 0x40013808, 0x40013c00, 0x40013c0c, 0x40013c14,
    ];
    const { board, times } = boot(
      [
        poke(GPIOB_PUPDR, 1 << 6),
        poke(EXTICR1, 1 << 12),
        poke(EXTI_IMR, 1 << 3),
        poke(EXTI_FTSR, 1 << 3),
        ENABLE_EXTI3,
        ...SLEEP,
      ],
      [poke(EXTI_PR, 1 << 3), say(1)],
    );
    for (const pressed of [false, true, false, true]) {
      board.setButton(pressed);
      board.run(5);
    }
    expect(times).toEqual([5, 15]);
  });

  test('reads back what it programs into the flash, which outlasts the power', () => {
    const readBack = [load(0, SECTOR), ldr(0, 0), report(0)];
    const { board, said } = boot([
      ...readBack,
      UNLOCK_FLASH,
      poke(FLASH_CR, 1),
      poke(SECTOR, 0x12345678),
      poke(SECTOR, 0xffff00ff),
      ...readBack,
      ...SLEEP,
    ]);
    board.run(1);
    board.powerOn();
    board.run(1);
    expect(said).toEqual([0xffffffff, 0x12340078, 0x12340078, 0x12340078]);
  });

  test('faults on a store to the flash while that is locked', () => {
    const { board } = boot([poke(SECTOR, 0), SPIN]);
    expect(() => board.run(1)).toThrow('0x8060000 was written, but is not set to be programmed');
  });

  test('stalls for the second that an erase takes, and a cut leaves it half done', () => {
    const { board, times } = boot([UNLOCK_FLASH, poke(FLASH_CR, 0x1003a), NOP, say(1), ...SLEEP]);
    const sector = board.flash.subarray(SECTOR - FLASH).fill(0);
    board.run(500);
    expect(board.isSettled).toBe(false);
    board.powerOn();
    expect(new Set(sector).size).toBe(256);
    board.run(1001);
    expect([times, [...new Set(sector)]]).toEqual([[1500], [0xff]]);
  });

  test('is reset by a watchdog that is not kicked', () => {
    const { board, times, resets } = boot([say(1), poke(WATCHDOG_KR, 0xcccc), ...SLEEP]);
    board.run(1100);
    expect([times, resets]).toEqual([
      [0, 512, 1024],
      ['watchdog', 'watchdog'],
    ]);
  });

  test('is left alone by a watchdog that is kicked', () => {
    const { board, times, resets } = boot(
      [say(1), poke(WATCHDOG_KR, 0xcccc), tickEvery(8_400_000), ...SLEEP],
      [poke(WATCHDOG_KR, 0xaaaa)],
    );
    board.run(2000);
    expect([times, resets]).toEqual([[0], []]);
  });

  test('counts down a long wait for an I2C flag in the same time, with few instructions', () => {
    const I2C1_SR2 = 0x40005418;
    // prettier-ignore
    const { board, said, times } = boot([
      load(1, I2C1_SR2), load(2, 1_400_000),
      'loop', ldr(0, 1), subs(2, 1), branch('loop', NE),
      report(2), ...SLEEP,
    ]);
    board.run(200);
    expect([said, times]).toEqual([[0], [100]]);
    expect(board.cpu.instructions).toBeLessThan(100);
  });

  test('keeps its RAM when it resets itself', () => {
    // prettier-ignore
    const { board, said, resets } = boot([
      load(1, RAM), ldr(0, 1), adds(0, 1), str(0, 1), report(0),
      cmp(0, 2), branch('sleep', EQ),
      poke(AIRCR, 0x05fa0004), say(9),
      ...SLEEP,
    ]);
    board.run(1);
    expect([said, resets]).toEqual([[1, 2], ['software']]);
  });
});
