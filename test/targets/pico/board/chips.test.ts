import { DEFAULT_PINS as pins } from '../../../../drivers/espruino/wiring.ts';
import { BusClock } from '../../../../targets/pico/board/virtual/bus-clock.ts';
import { Gpio } from '../../../../targets/pico/board/virtual/gpio.ts';
import { Hd44780 } from '../../../../targets/pico/board/chips/hd44780.ts';
import { Max7219 } from '../../../../targets/pico/board/chips/max7219.ts';
import { Wire } from '../../../../targets/pico/board/chips/wire.ts';
import { PICO } from '../../../../targets/boards/pico.ts';

function bench() {
  const clock = new BusClock();
  const wires = {};
  const wire = (name) => (wires[name] ??= new Wire(name, PICO.pads[name], clock));
  const socket = { wire, clock, noise: (bound) => bound - 1, midByte: false };
  const wait = (ns) => (clock.ns += ns);
  const set = (job, level, thenNs = 0) => {
    wire(pins[job]).drive(level);
    wait(thenNs);
  };
  return { socket, wait, set };
}

describe('the HD44780', () => {
  function lcdBench() {
    const { socket, wait, set } = bench();
    const lcd = new Hd44780(socket, pins);
    const nibble = (value, thenNs, rs = 0) => {
      ['lcdD4', 'lcdD5', 'lcdD6', 'lcdD7'].forEach((job, bit) => set(job, (value >> bit) & 1));
      set('lcdRs', rs, 100);
      set('lcdE', 1, 500);
      set('lcdE', 0, thenNs);
    };
    const byte = (value, thenNs = 60e3, rs = 0) => {
      nibble(value >> 4, 500, rs);
      nibble(value & 15, thenNs, rs);
    };
    const wake = () => {
      wait(40e6);
      [3, 3, 3, 2].forEach((value) => nibble(value, 5e6));
    };
    const start = () => {
      wake();
      [0x28, 0x08, 0x01, 0x06, 0x0c].forEach((command) => byte(command, 3e6));
    };
    const text = (codes) => [...codes].forEach((code) => byte(code.charCodeAt(0), 60e3, 1));
    return { lcd, wait, set, nibble, byte, wake, start, text };
  }

  test('runs from the end of the first row into the second, and shows \\ as ¥', () => {
    const { lcd, start, byte, text } = lcdBench();
    start();
    byte(0x80 + 38);
    text('..a\\');
    expect(lcd.rows().map((row) => row.trim())).toEqual(['', 'a¥']);
  });

  test('shows a mark only once its dots have been uploaded', () => {
    const { lcd, start, byte, text } = lcdBench();
    start();
    text('\x01');
    expect(lcd.rows()[0][0]).toBe('\ufffd');
    byte(0x48);
    text('\x00\x0a\x1f\x1f\x0e\x04\x00\x00');
    expect(lcd.rows()[0][0]).toBe('♥');
  });

  test.each([
    ['the wait after power-on', (b) => [b.wait(39e6), b.nibble(3, 0)]],
    ['the wait after the first nibble', (b) => [b.wait(40e6), b.nibble(3, 4e6), b.nibble(3, 0)]],
    ['needs nibble 3 next', (b) => [b.wait(40e6), b.nibble(2, 0)]],
    ['needs function set next', (b) => [b.wake(), b.byte(0x0c)]],
    ['needs clear next', (b) => [b.wake(), b.byte(0x28), b.byte(0x08), b.text('a')]],
    ['37.1 µs, but must be at least 52.6 µs', (b) => [b.start(), b.byte(0x80, 37e3), b.text('a')]],
    ['at least 2.16 ms', (b) => [b.start(), b.byte(0x01, 1.6e6), b.text('a')]],
    ['the pulse on E', (b) => [b.start(), b.set('lcdE', 1, 400), b.set('lcdE', 0)]],
    ['the cycle of E', (b) => [b.start(), b.nibble(8, 100), b.nibble(0, 0)]],
    ['the set-up of RS', (b) => [b.start(), b.set('lcdRs', 1), b.set('lcdE', 1)]],
    ['RS changed while E was high', (b) => [b.start(), b.set('lcdE', 1), b.set('lcdRs', 1)]],
    ['the hold of RS', (b) => [b.start(), b.nibble(8, 0), b.set('lcdRs', 1)]],
    ['the hold of the data', (b) => [b.start(), b.nibble(8, 0), b.set('lcdD4', 1)]],
    [
      'the set-up of the data',
      (b) => [b.start(), b.set('lcdE', 1, 500), b.set('lcdD4', 1, 100), b.set('lcdE', 0)],
    ],
    ['no display memory at 0x28', (b) => [b.start(), b.byte(0x80 + 40), b.text('a')]],
  ])('faults with "%s"', (message, misuse) => {
    expect(() => misuse(lcdBench())).toThrow(message);
  });
});

describe('the MAX7219', () => {
  function matrixBench() {
    const { socket, set } = bench();
    const chip = new Max7219(socket, pins);
    const bits = (value, count) => {
      while (count--) {
        set('matrixDin', (value >> count) & 1, 50);
        set('matrixClk', 1, 50);
        set('matrixClk', 0);
      }
    };
    const latch = () => [set('matrixLoad', 1, 50), set('matrixLoad', 0, 50)];
    const send = (...words) => words.forEach((word) => [bits(word, 16), latch()]);
    const row = (y) => [0, 1, 2, 3, 4, 5, 6, 7].map((x) => chip.led(x, y)).join('');
    return { set, bits, latch, send, row };
  }

  test('shows a row only when it is out of test mode, awake, scanning and not decoding', () => {
    const { send, row } = matrixBench();
    send(0x0900, 0x0c00, 0x0b00, 0x02c1);
    expect(row(1)).toBe('########');
    send(0x0f00, 0x0c01);
    expect(row(1)).toBe('........');
    send(0x0b07);
    expect(row(1)).toBe('##.....#');
    send(0x0902);
    expect(row(1)).toBe('\ufffd'.repeat(8));
    send(0x0c00);
    expect(row(1)).toBe('........');
  });

  test.each([
    ['LOAD rose after 15 bits', (b) => [b.bits(0, 15), b.latch()]],
    ['the pulse on CLK', (b) => [b.set('matrixClk', 1, 24), b.set('matrixClk', 0)]],
    ['the gap between pulses', (b) => [b.bits(0, 1), b.set('matrixClk', 1)]],
    ['the set-up of DIN', (b) => [b.set('matrixDin', 1), b.set('matrixClk', 1)]],
    ['the pulse on LOAD', (b) => [b.set('matrixLoad', 1), b.set('matrixLoad', 0)]],
  ])('faults with "%s"', (message, misuse) => {
    expect(() => misuse(matrixBench())).toThrow(message);
  });
});

test('shiftOut charges for the idle phases that it skips', () => {
  const { wire, clock } = bench().socket;
  const gpio = new Gpio({ wire }, clock);
  gpio.shiftOut(['A4', 'A5'], 1000, [0b0110]);
  expect(clock.ns).toBeCloseTo((1000 * (11 + 9 * 2)) / 0.084);
});
