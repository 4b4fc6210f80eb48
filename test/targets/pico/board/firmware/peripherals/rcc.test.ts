import { Rcc } from '../../../../../../targets/pico/board/firmware/peripherals/rcc.ts';

const [CR, CFGR, BDCR, CSR] = [0x00, 0x08, 0x70, 0x74];

test.each([
  ['HSI', CR, 0],
  ['HSE', CR, 16],
  ['PLL', CR, 24],
  ['LSI', CSR, 0],
])('the %s is ready for as long as it is on', (_, register, bit) => {
  const rcc = new Rcc();
  rcc.write(register, 1 << bit);
  expect(rcc.read(register)).toBe(0b11 << bit);
  rcc.write(register, 0b10 << bit);
  expect(rcc.read(register)).toBe(0);
});

test('the 32 kHz crystal, which the Pico lacks, is never ready', () => {
  const rcc = new Rcc();
  rcc.write(BDCR, 0b11);
  expect(rcc.read(BDCR)).toBe(0b01);
});

test('the status of the clock switch follows the choice', () => {
  const rcc = new Rcc();
  rcc.write(CFGR, 0b10);
  expect(rcc.read(CFGR)).toBe(0b1010);
});

test.each([
  [0, 84e6, 84e6],
  [4, 42e6, 84e6],
  [5, 21e6, 42e6],
  [7, 5.25e6, 10.5e6],
])('a prescaler of %i gives its own bus %i Hz, and its timers %i', (prescaler, bus, timers) => {
  const rcc = new Rcc();
  rcc.write(CFGR, prescaler << 10);
  expect([rcc.busHertz(1), rcc.timerHertz(1), rcc.busHertz(2)]).toEqual([bus, timers, 84e6]);
  rcc.write(CFGR, prescaler << 13);
  expect([rcc.busHertz(2), rcc.timerHertz(2), rcc.busHertz(1)]).toEqual([bus, timers, 84e6]);
});
