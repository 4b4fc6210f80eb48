import { wired } from './support.ts';

function onI2c() {
  const { circuit } = wired({ air: { part: 'BME280', bus: 'I2C1' } });
  const chip = () => circuit.i2c({ bus: 'I2C1' }, 0x76);
  function read(register, count) {
    chip().write([register]);
    return Buffer.from([...chip().read()].slice(0, count));
  }
  return { circuit, chip, read };
}

/** By the datasheet's formulas for whole numbers, where the model uses those for floats. */
function measured(read) {
  const [trim, more, data] = [read(0x88, 26), read(0xe1, 7), read(0xf7, 8)];
  const [T1, T2, T3, P1, P2, P3, P4, P5, P6, P7, P8, P9] = Array.from({ length: 12 }, (_, at) =>
    BigInt(at === 0 || at === 3 ? trim.readUInt16LE(2 * at) : trim.readInt16LE(2 * at)),
  );
  const [H1, H2, H3, H6] = [trim[25], more.readInt16LE(0), more[2], more.readInt8(6)].map(BigInt);
  const [H4, H5] = [(more[3] << 4) | (more[4] & 15), (more[5] << 4) | (more[4] >> 4)].map(BigInt);
  const [p, t] = [0, 3].map((at) => BigInt(data.readUIntBE(at, 3) >> 4));
  const h = BigInt(data.readUInt16BE(6));

  const fine =
    ((((t >> 3n) - (T1 << 1n)) * T2) >> 11n) + ((((((t >> 4n) - T1) ** 2n) >> 12n) * T3) >> 14n);
  const a = fine - 128000n;
  const offset = a * a * P6 + ((a * P5) << 17n) + (P4 << 35n);
  const scale = (((1n << 47n) + ((a * a * P3) >> 8n) + ((a * P2) << 12n)) * P1) >> 33n;
  const q = ((((1048576n - p) << 31n) - offset) * 3125n) / scale;
  const pressure = ((q + ((P9 * (q >> 13n) ** 2n) >> 25n) + ((P8 * q) >> 19n)) >> 8n) + (P7 << 4n);
  const b = fine - 76800n;
  const gain =
    ((((((b * H6) >> 10n) * (((b * H3) >> 11n) + 32768n)) >> 10n) + 2097152n) * H2 + 8192n) >> 14n;
  const x = (((h << 14n) - (H4 << 20n) - H5 * b + 16384n) >> 15n) * gain;
  const humidity = (x - (((((x >> 15n) ** 2n) >> 7n) * H1) >> 4n)) >> 12n;
  return [Number(fine) / 5120, Number(humidity) / 1024, Number(pressure) / 25600];
}

test.each([
  [20, 50, 1013],
  [-40, 0, 300],
  [85, 100, 1100],
  [-0.5, 33, 987.6],
])('it measures %d °C, %d %% and %d hPa', (...values) => {
  const { circuit, chip, read } = onI2c();
  ['temperature', 'humidity', 'pressure'].forEach((key, at) => circuit.set('air', key, values[at]));
  chip().write([0xf2, 1, 0xf4, 0x27]);
  expect(measured(read)).toEqual(values.map((value) => expect.closeTo(value, 1)));
});

test('asleep, it has its id and no measurement', () => {
  const { read } = onI2c();
  expect(read(0xd0, 1).toString('hex') + read(0xf7, 8).toString('hex')).toBe('608000008000008000');
});

test('a forced measurement is made once, and humidity waits for ctrl_meas', () => {
  const { circuit, chip, read } = onI2c();
  chip().write([0xf4, 0x25, 0xf2, 1]);
  circuit.set('air', 'temperature', 30);
  expect([measured(read)[0], read(0xfd, 1)[0], read(0xf4, 1)[0]]).toEqual([
    expect.closeTo(20, 1),
    0x80,
    0x24,
  ]);
});

test('unplugged it is not there, and plugged in again it has lost its settings', () => {
  const { circuit, chip, read } = onI2c();
  chip().write([0xf4, 0x27]);
  circuit.set('air', 'plugged', 0);
  expect(chip()).toBeUndefined();
  circuit.set('air', 'plugged', 1);
  expect(read(0xf4, 1)[0]).toBe(0);
});

test('on SPI it answers only while it is selected', () => {
  const { circuit, drive } = wired({ air: { part: 'BME280', bus: 'SPI1', cs: 'B4' } });
  const send = (...bytes) => bytes.map((byte) => circuit.spi({ bus: 'SPI1' }, byte));
  expect(send(0xd0, 0)).toEqual([0xff, 0xff]);
  drive('B4', 0);
  expect(send(0x74, 0x27, 0xf4, 0).at(-1)).toBe(0x27);
  drive('B4', 0);
  expect(send(0xd0, 0)).toEqual([0xff, 0x60]);
});
