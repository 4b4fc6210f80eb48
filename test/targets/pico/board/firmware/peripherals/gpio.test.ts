import {
  ALTERNATE,
  ANALOG,
  GpioPort,
  OUTPUT,
} from '../../../../../../targets/pico/board/firmware/peripherals/gpio.ts';

const [MODER, OSPEEDR, PUPDR, IDR, ODR, BSRR, AFRH] = [0x00, 0x08, 0x0c, 0x10, 0x14, 0x18, 0x24];

function createPort(held = {}) {
  const changed = [];
  const port = new GpioPort({ levelOf: (pin) => held[pin], onChange: (pin) => changed.push(pin) });
  return { port, changed };
}

test('an input reads what holds it, or else its pull-up, or else low', () => {
  const { port } = createPort({ 0: 1, 1: 0 });
  port.write(PUPDR, 0b00_10_01_01_00);
  expect(port.read(IDR)).toBe(0b00101);
});

test('an output reads its own bit, and an analogue pin reads low', () => {
  const { port } = createPort({ 0: 0, 1: 1 });
  port.write(MODER, OUTPUT | (ANALOG << 2));
  port.write(ODR, 0b111);
  expect(port.read(IDR)).toBe(0b001);
});

test('BSRR sets and clears single bits, and setting wins', () => {
  const { port } = createPort();
  port.write(ODR, 0b0011);
  port.write(BSRR, (0b1001 << 16) | 0b1100);
  expect([port.read(ODR), port.read(BSRR)]).toEqual([0b1110, 0]);
});

test('the circuit hears only of the pins that a write changes', () => {
  const { port, changed } = createPort();
  port.write(ODR, 0x8001);
  port.write(BSRR, 0b101);
  port.write(OSPEEDR, 0xffffffff);
  expect(changed.splice(0)).toEqual([0, 15, 2]);
  port.write(MODER, (ALTERNATE << 30) >>> 0);
  port.write(PUPDR, 1 << 6);
  port.write(AFRH, 0x50000000);
  expect(changed).toEqual([15, 3, 15]);
  expect([port.mode(15), port.alternateFunction(15), port.alternateFunction(7)]).toEqual([
    ALTERNATE,
    5,
    0,
  ]);
});
