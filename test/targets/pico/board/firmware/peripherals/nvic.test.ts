import {
  FIRST_IRQ,
  Nvic,
  SYSTICK,
} from '../../../../../../targets/pico/board/firmware/peripherals/nvic.ts';

const [ISER, ICER, ISPR, ICPR, IPR] = [0x100, 0x180, 0x200, 0x280, 0x400];
const [ICSR, VTOR, AIRCR, SHPR3] = [0xd04, 0xd08, 0xd0c, 0xd20];
const [A, B, C] = [FIRST_IRQ, FIRST_IRQ + 1, FIRST_IRQ + 2];

/** A and B are equally urgent, and C more so. */
function createNvic() {
  const core = { onRequest: jest.fn(), onReset: jest.fn() };
  const nvic = new Nvic(core);
  nvic.write(IPR, 0x102020);
  nvic.write(ISER, 0b111);
  core.onRequest.mockClear();
  const pulse = (exception) => [true, false].forEach(nvic.line(exception));
  return { nvic, core, pulse };
}

test('a request waits until it is enabled, even if it is withdrawn', () => {
  const { nvic, core, pulse } = createNvic();
  pulse(FIRST_IRQ + 67);
  expect(nvic.due).toBeUndefined();
  nvic.write(ISER + 8, 1 << 3);
  expect(nvic.due).toBe(FIRST_IRQ + 67);
  expect(core.onRequest).toHaveBeenCalledTimes(2);
  nvic.write(ICER + 8, 1 << 3);
  expect(nvic.due).toBeUndefined();
});

test('the most urgent goes first, and of equals the lowest number', () => {
  const { nvic, pulse } = createNvic();
  [B, A, C].forEach(pulse);
  const order = [];
  for (; nvic.due; nvic.leave()) {
    order.push(nvic.due);
    nvic.enter(nvic.due);
  }
  expect(order).toEqual([C, A, B]);
});

test('only a more urgent request interrupts a handler', () => {
  const { nvic, pulse } = createNvic();
  nvic.enter(B);
  pulse(A);
  expect(nvic.due).toBeUndefined();
  pulse(C);
  expect(nvic.due).toBe(C);
  nvic.enter(C);
  expect(nvic.read(ICSR)).toBe(C);
  nvic.leave();
  expect([nvic.read(ICSR), nvic.due]).toEqual([B, undefined]);
  nvic.leave();
  expect([nvic.read(ICSR), nvic.due]).toEqual([0, A]);
});

test('a request that its handler leaves raised comes again', () => {
  const { nvic } = createNvic();
  nvic.line(A)(true);
  nvic.enter(A);
  nvic.leave();
  expect(nvic.due).toBe(A);
  nvic.enter(A);
  nvic.line(A)(false);
  nvic.leave();
  expect(nvic.due).toBeUndefined();
});

test('software can make a request, and cancel it', () => {
  const { nvic } = createNvic();
  nvic.write(ISPR, 0b10);
  expect(nvic.due).toBe(B);
  nvic.write(ICPR, 0b10);
  expect(nvic.due).toBeUndefined();
});

test('SysTick needs no enabling, and has a priority of its own', () => {
  const { nvic, pulse } = createNvic();
  [SYSTICK, C].forEach(pulse);
  expect(nvic.due).toBe(SYSTICK);
  nvic.write(SHPR3, 0xf0000000);
  expect(nvic.due).toBe(C);
});

test('the vector table moves, and only SYSRESETREQ resets', () => {
  const { nvic, core } = createNvic();
  nvic.write(VTOR, 0x08010000);
  expect(nvic.vectorTable).toBe(0x08010000);
  nvic.write(AIRCR, 0x05fa0300);
  expect(core.onReset).not.toHaveBeenCalled();
  nvic.write(AIRCR, 0x05fa0004);
  expect(core.onReset).toHaveBeenCalledTimes(1);
});
