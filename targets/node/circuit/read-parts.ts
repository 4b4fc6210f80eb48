// Checks what a machine's file exports as `parts`.
import * as z from 'zod';
import { printable } from '../../../tools/errors/printable.ts';
import { UserError } from '../../../tools/errors/user-error.ts';
import { abilitiesOf, padsWith, pinNamesOf, shownNameOf, type Board } from '../../boards/board.ts';
import type { WiredPart } from './circuit.ts';
import { bme280 } from './models/bme280.ts';
import { button } from './models/button.ts';
import { ds18b20 } from './models/ds18b20.ts';
import { led } from './models/led.ts';
import { potentiometer } from './models/potentiometer.ts';
import { ssd1306 } from './models/ssd1306.ts';
import type { Control, PartEntry, PartType } from './part-type.ts';

const ON_A_PIN = { DS18B20: ds18b20, button, LED: led, potentiometer };
const KINDS: Record<string, PartType> = { BME280: bme280, SSD1306: ssd1306, ...ON_A_PIN };
const PLUGGED: Control = { min: 0, max: 1, step: 1, initial: 1 };
const NAME = /^[\p{L}_][\p{L}\d_-]*$/u;
const name = z.string().regex(NAME, 'a name has only letters, digits, _ and -');

const control = z
  .strictObject({
    ...{ min: z.number(), max: z.number(), initial: z.number() },
    ...{ step: z.number().positive().optional(), unit: z.string().optional() },
  })
  .refine(({ min, max, initial }) => min <= initial && initial <= max, 'initial is out of range');

const address = z.int().min(0).max(127).optional();

const ownType = z.strictObject({
  address,
  controls: z.record(name, control).optional(),
  create: z.custom((it) => typeof it === 'function', 'give a function that makes the chip'),
});

function entryFor(board: Board): z.ZodType {
  const buses = Object.keys(board.buses);
  // A pin's own global will do for its name.
  const pin = z.coerce
    .string()
    .refine(
      (it) => pinNamesOf(board).includes(it),
      `give a pin of the ${board.name}, such as ${board.somePins[1]}, or choose another board with --for`,
    )
    .transform((it) => shownNameOf(board, it))
    .optional();
  return z.strictObject({
    part: z.unknown(),
    bus: z.enum(buses, `give one of these, in quotes: ${buses.join(', ')}`).optional(),
    ...{ scl: pin, sda: pin, sck: pin, mosi: pin, miso: pin, cs: pin, dc: pin, pin, address },
    to: z.enum(['GND', '3.3V']).optional(),
    resistor: z.boolean().optional(),
    module: z.string().optional(),
    controls: z.record(z.string(), z.number()).optional(),
    height: z.literal([32, 48, 64]).optional(),
    color: z
      .string()
      .regex(/^#?\w+$/, 'give a colour such as red')
      .optional(),
  });
}

class Invalid extends Error {
  constructor(path: PropertyKey[], problem: string) {
    super(`${['parts', ...path].join('.')}: ${problem}.`);
  }
}

function parsed<T>(schema: z.ZodType, value: unknown, ...path: string[]): T {
  const { data, error } = schema.safeParse(value);
  if (error) throw new Invalid([...path, ...error.issues[0].path], error.issues[0].message);
  return data as T;
}

function wiringProblem(entry: PartEntry, type: PartType, board: Board): string | undefined {
  const { part, bus = '', pin, module, sda, scl, sck, cs, dc } = entry;
  const [isI2c, isSpi] = [bus.startsWith('I2C') || !!sda, bus.startsWith('SPI') || !!sck];
  if (typeof part === 'string' && part in ON_A_PIN) {
    if (!pin) return `give the pin that it is on, as in pin: '${board.somePins[1]}'`;
    if (part === 'potentiometer' && !abilitiesOf(board, pin).adc)
      return `${pin} has no ADC. Use one of ${padsWith(board, 'adc')}`;
    return undefined;
  }
  if (!isI2c && !isSpi && (typeof part === 'string' || !(bus || pin || module)))
    return "say where it is wired, as in bus: 'I2C1'";
  if (sda && !scl) return 'give scl beside sda';
  if (isI2c && (entry.address ?? type.address) === undefined) return 'give its I2C address';
  if (isSpi && part === 'SSD1306' && !dc) return 'on SPI it needs its dc pin';
  if (isSpi && part === 'BME280' && !cs) return 'on SPI it needs its cs pin';
  return undefined;
}

function readPart(name: string, given: unknown, board: Board): WiredPart {
  const entry = parsed<PartEntry>(entryFor(board), given, name);
  const kind = typeof entry.part === 'string' ? entry.part : undefined;
  if (kind ? !Object.hasOwn(KINDS, kind) : typeof entry.part !== 'object') {
    const kinds = Object.keys(KINDS).join(', ');
    throw new Invalid([name, 'part'], `give one of ${kinds}, or a part of your own`);
  }
  const type = kind ? KINDS[kind] : parsed<PartType>(ownType, entry.part, name, 'part');
  const problem = wiringProblem(entry, type, board);
  if (problem) throw new Invalid([name], problem);

  const controls = { ...type.controls, plugged: PLUGGED } as Record<string, Control>;
  for (const [key, initial] of Object.entries(entry.controls ?? {})) {
    if (!Object.hasOwn(controls, key))
      throw new Invalid([name, 'controls', key], `it has ${Object.keys(controls).join(', ')}`);
    controls[key] = parsed(control, { ...controls[key], initial }, name, 'controls', key);
  }
  return { name, kind, type, entry, controls };
}

function checkAddresses(parts: WiredPart[]): void {
  const owners = new Map<string, string>();
  for (const { name, entry, type } of parts) {
    const bus = entry.bus?.startsWith('I2C') ? entry.bus : entry.sda;
    const place = `0x${(entry.address ?? type.address)?.toString(16)} on ${bus}`;
    if (bus && owners.has(place))
      throw new Invalid([name], `${owners.get(place)} has ${place} too`);
    owners.set(place, name);
  }
}

/** `file` is for messages. */
export function readParts(exported: unknown, board: Board, file: string): WiredPart[] {
  try {
    const entries = parsed<object>(z.record(name, z.unknown()), exported ?? {});
    const parts = Object.entries(entries).map(([key, entry]) => readPart(key, entry, board));
    checkAddresses(parts);
    return parts;
  } catch (error) {
    throw error instanceof Invalid ? new UserError(printable(`${file}: ${error.message}`)) : error;
  }
}
