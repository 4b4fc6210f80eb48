import { Adc } from '../../../../../../targets/pico/board/firmware/peripherals/adc.ts';
import { createBench } from '../bench.ts';

const [SR, CR2, SMPR2, SQR3, DR, CCR] = [0x00, 0x08, 0x10, 0x34, 0x4c, 0x304];
const [EOC, ADON, LEFT, SWSTART, TSVREFE] = [1 << 1, 1, 1 << 11, 1 << 30, 1 << 23];
const VREFINT_CHANNEL = 17;

function createAdc({ levels = {}, seed = 0 } = {}) {
  const { clock } = createBench();
  const adc = new Adc({ clock, busHertz: () => 84e6, levelOf: (channel) => levels[channel], seed });
  function convert(channel, control = ADON) {
    adc.write(SQR3, channel);
    adc.write(CR2, control | SWSTART);
    return adc.read(DR);
  }
  return { adc, clock, convert };
}

test('a level becomes 12 bits, aligned right or left', () => {
  const { convert } = createAdc({ levels: [0, 0.25, 1] });
  expect([0, 1, 2].map((channel) => convert(channel))).toEqual([0, 1024, 4095]);
  expect(convert(2, ADON | LEFT)).toBe(0xfff0);
});

test('nothing is converted while the ADC is off', () => {
  expect(createAdc({ levels: [1] }).convert(0, 0)).toBe(0);
});

test('waiting for the end takes the sampling and 12 cycles, and reading clears the flag', () => {
  const { adc, clock } = createAdc({ levels: { 5: 0.5 } });
  adc.write(CCR, 1 << 16);
  adc.write(SMPR2, 7 << 15);
  adc.write(SQR3, 5);
  adc.write(CR2, ADON | SWSTART);
  expect([adc.read(CR2), adc.read(SR)]).toEqual([ADON, EOC]);
  expect(clock.ns).toBeCloseTo(((480 + 12) * 1e9) / 21e6);
  expect([adc.read(DR), adc.read(SR)]).toEqual([2048, 0]);
});

test.each([0, 1, 0x80000000, 0xdeadbeef])(
  'the noise on the reference, folded as E.hwRand does, spells the seed %i',
  (seed) => {
    const { adc, convert } = createAdc({ seed });
    function hwRand() {
      adc.write(CCR, TSVREFE);
      let sum = 0;
      for (let count = 32; count--;)
        sum = ((sum << 3) | (sum >>> 29)) ^ convert(VREFINT_CHANNEL, ADON | LEFT);
      return sum >>> 0;
    }
    expect(hwRand()).toBe(seed);
    expect((convert(VREFINT_CHANNEL) / 4096) * 3.3).toBeCloseTo(1.21);
    expect(hwRand()).toBe(seed);
  },
);
