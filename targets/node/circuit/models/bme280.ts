// Bosch's sensor of temperature, pressure and humidity, on I2C or SPI. It measures in no time.
import type { Chip, PartType, Surroundings } from '../part-type.ts';

const [CALIBRATION, DIG_H1, ID, RESET, DIG_H2] = [0x88, 0xa1, 0xd0, 0xe0, 0xe1];
const [CTRL_HUM, CTRL_MEAS, CONFIG, DATA] = [0xf2, 0xf4, 0xf5, 0xf7];
const [CHIP_ID, RESET_WORD] = [0x60, 0xb6];
const [MODE_BITS, SLEEP, NORMAL] = [3, 0, 3];
/** What a measurement reads before it is made, or when its oversampling is off. */
const [SKIPPED, SKIPPED_HUMIDITY] = [0x80000, 0x8000];

// Each chip is trimmed in the factory. These are the values of a typical one.
const T = [27504, 26435, -1000];
const P = [36477, -10685, 3024, 2855, 140, -7, 15500, -14600, 6000];
const H = [75, 362, 0, 313, 50, 30];

// The datasheet's compensation formulas.
function fineTemperature(raw: number): number {
  const offset = raw / 131072 - T[0] / 8192;
  return offset * 8 * T[1] + offset * offset * T[2];
}

function pascals(raw: number, fine: number): number {
  const t = fine / 2 - 64000;
  const offset = ((t * t * P[5]) / 32768 + t * P[4] * 2) / 4 + P[3] * 65536;
  const scale = (1 + ((P[2] * t * t) / 524288 + P[1] * t) / 524288 / 32768) * P[0];
  const p = ((1048576 - raw - offset / 4096) * 6250) / scale;
  return p + ((P[8] * p * p) / 2147483648 + (p * P[7]) / 32768 + P[6]) / 16;
}

function percent(raw: number, fine: number): number {
  const t = fine - 76800;
  const gain = (H[1] / 65536) * (1 + (H[5] / 67108864) * t * (1 + (H[2] / 67108864) * t));
  const h = (raw - (H[3] * 64 + (H[4] / 16384) * t)) * gain;
  return h * (1 - (H[0] * h) / 524288);
}

/** The least raw value of so many bits that is enough. */
function search(bits: number, isEnough: (raw: number) => boolean): number {
  let raw = 2 ** bits - 1;
  for (let bit = 2 ** (bits - 1); bit >= 1; bit /= 2) if (isEnough(raw - bit)) raw -= bit;
  return raw;
}

const words = (values: number[]): number[] => values.flatMap((value) => [value, value >> 8]);
const twentyBits = (raw: number): number[] => [raw >> 12, raw >> 4, raw << 4];

function create({ controls }: Surroundings): Chip {
  const registers = new Uint8Array(256);
  /** ctrl_hum takes effect only once ctrl_meas is written. */
  let hasHumidity = false;
  let pointer = 0;
  let spi: 'control' | 'reading' | 'writing' = 'control';

  function putData(pressure: number, temperature: number, humidity: number): void {
    const bytes = [...twentyBits(pressure), ...twentyBits(temperature), humidity >> 8, humidity];
    registers.set(bytes, DATA);
  }

  function reset(): void {
    registers.fill(0);
    registers.set(words([...T, ...P]), CALIBRATION);
    registers.set([...words([H[1]]), H[2], H[3] >> 4, (H[4] << 4) | (H[3] & 15)], DIG_H2);
    registers.set([H[4] >> 4, H[5]], DIG_H2 + 5);
    [registers[DIG_H1], registers[ID], hasHumidity] = [H[0], CHIP_ID, false];
    putData(SKIPPED, SKIPPED, SKIPPED_HUMIDITY);
  }

  function measure(): void {
    const { temperature, pressure, humidity } = controls;
    const rawTemperature = search(20, (raw) => fineTemperature(raw) / 5120 >= temperature);
    const fine = fineTemperature(rawTemperature);
    const oversampling = registers[CTRL_MEAS];
    putData(
      oversampling & 0x1c ? search(20, (raw) => pascals(raw, fine) <= 100 * pressure) : SKIPPED,
      oversampling & 0xe0 ? rawTemperature : SKIPPED,
      hasHumidity ? search(16, (raw) => percent(raw, fine) >= humidity) : SKIPPED_HUMIDITY,
    );
  }

  function write(register: number, value: number): void {
    if (register === RESET && value === RESET_WORD) reset();
    if (register === CTRL_HUM || register === CONFIG) registers[register] = value;
    if (register !== CTRL_MEAS) return;
    const mode = value & MODE_BITS;
    // After a forced measurement it goes back to sleep.
    registers[CTRL_MEAS] = mode === NORMAL ? value : value & ~MODE_BITS;
    hasHumidity = !!(registers[CTRL_HUM] & 7);
    if (mode !== SLEEP) measure();
  }

  function beginRead(): void {
    if ((registers[CTRL_MEAS] & MODE_BITS) === NORMAL) measure();
  }

  reset();
  return {
    write(bytes) {
      for (let at = 0; at < bytes.length; at += 2) {
        pointer = bytes[at];
        if (at + 1 < bytes.length) write(pointer, bytes[at + 1]);
      }
    },
    read() {
      beginRead();
      return registers.slice(pointer);
    },
    select: () => void (spi = 'control'),
    nextByte: () => (spi === 'reading' ? registers[pointer] : undefined),
    transfer(byte) {
      if (spi === 'reading') return registers[pointer++];
      if (spi === 'writing') write(pointer, byte);
      else pointer = byte | 0x80;
      spi = spi === 'writing' ? 'control' : byte & 0x80 ? 'reading' : 'writing';
      if (spi === 'reading') beginRead();
      return undefined;
    },
  };
}

export const bme280: PartType = {
  address: 0x76,
  controls: {
    temperature: { min: -40, max: 85, step: 0.5, initial: 20, unit: '°C' },
    humidity: { min: 0, max: 100, step: 1, initial: 50, unit: '%' },
    pressure: { min: 300, max: 1100, step: 1, initial: 1013, unit: 'hPa' },
  },
  create,
};
