import type { PartView } from '../../node/session/protocol.ts';

type Entry = PartView['entry'];

const SIGNALS = ['scl', 'sda', 'sck', 'mosi', 'miso', 'cs', 'dc'] as const;

export const pinsOf = (entry: Entry): string[] =>
  (['pin', ...SIGNALS] as const).flatMap((key) => entry[key] ?? []);

/** Such as `I2C1 0x3C`, `SPI1 CS B3` or `B4 to GND`. */
export function wiringOf(entry: Entry): string {
  const { bus, address, pin, to, module } = entry;
  const isI2c = bus?.startsWith('I2C') || entry.sda;
  return [
    bus,
    ...SIGNALS.map((key) => entry[key] && `${key.toUpperCase()}\xa0${entry[key]}`),
    isI2c && `0x${address!.toString(16).toUpperCase().padStart(2, '0')}`,
    pin,
    to && `to ${to}`,
    module && `stands in for ${module}`,
  ]
    .filter(Boolean)
    .join(' ');
}
