// Maxim's 1-Wire thermometer, with its own supply.
import CRC32 from 'crc-32';
import { receive, send, withCrc } from '../one-wire.ts';
import type { PartType, Slots } from '../part-type.ts';

const FAMILY = 0x28;
const [CONVERT_T, WRITE_SCRATCHPAD, READ_SCRATCHPAD] = [0x44, 0x4e, 0xbe];
const [COPY_SCRATCHPAD, RECALL_EEPROM] = [0x48, 0xb8];

const SIXTEENTHS = 16;
/** What it reads until its first conversion has ended. */
const POWER_ON_CELSIUS = 85;
/** TH, TL and the configuration, as it leaves the factory. */
const FACTORY = [75, 70, 0x7f];
/** At 9 bits. Each further bit doubles it. The datasheet allows up to 93.75. */
const CONVERSION_MS = 85;

const signed = (byte: number): number => (byte << 24) >> 24;

/** Six bytes that follow from its name, so that an address in a program goes on working. */
function serialFor(name: string): number[] {
  const hash = CRC32.str(name);
  return [...[0, 8, 16, 24].map((shift) => (hash >> shift) & 0xff), 0, 0];
}

export const ds18b20: PartType = {
  controls: { temperature: { min: -55, max: 125, step: 0.5, initial: 20, unit: '°C' } },
  create({ name, controls, kept, now }) {
    const recalled = (): number[] => [...((kept.eeprom as number[] | undefined) ?? FACTORY)];
    let settings = recalled();
    let reading = POWER_ON_CELSIUS * SIXTEENTHS;
    let conversion: { reading: number; endsAt: number } | undefined;
    let hasConverted = false;

    function isDone(): boolean {
      if (conversion && now() >= conversion.endsAt)
        [reading, conversion, hasConverted] = [conversion.reading, undefined, true];
      return !conversion;
    }

    function* convert(): Slots {
      const extraBits = settings[2] >> 5;
      const sixteenths = Math.round(controls.temperature * SIXTEENTHS);
      const endsAt = now() + (CONVERSION_MS << extraBits);
      conversion = { reading: sixteenths & (-8 >> extraBits), endsAt };
      while (!isDone()) yield 0;
    }

    function* serve(): Slots {
      const command = yield* receive();
      isDone();
      if (command === CONVERT_T) yield* convert();
      if (command === COPY_SCRATCHPAD) kept.eeprom = [...settings];
      if (command === RECALL_EEPROM) settings = recalled();
      if (command === READ_SCRATCHPAD) {
        const temperature = [reading & 0xff, (reading >> 8) & 0xff];
        yield* send(withCrc([...temperature, ...settings, 0xff, 0x0c, 0x10]));
      }
      if (command === WRITE_SCRATCHPAD) {
        settings[0] = yield* receive();
        settings[1] = yield* receive();
        settings[2] = ((yield* receive()) & 0x60) | 0x1f;
      }
    }

    function isAlarmed(): boolean {
      isDone();
      const whole = reading >> 4;
      return hasConverted && (whole >= signed(settings[0]) || whole <= signed(settings[1]));
    }

    return { oneWire: { rom: [FAMILY, ...serialFor(name)], serve, isAlarmed } };
  },
};
