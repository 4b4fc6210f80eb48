// The sensors, radios and displays that are on a board itself. Espruino's own objects work them.
import type { Board, BuiltInPart } from '../../boards/board.ts';
import type { WiredPart } from './circuit.ts';
import type { Chip, Control, Surroundings } from './part-type.ts';

export class BuiltIn implements Chip {
  /** Each boot supplies these. */
  onSet?: (control: string) => void;
  show?: () => Record<string, unknown>;

  constructor(readonly controls: Surroundings['controls']) {}
}

const range = (min: number, max: number, initial: number, step = 1, unit?: string): Control => ({
  ...{ min, max, initial, step },
  ...(unit && { unit }),
});
const [OFF, ON] = [range(0, 1, 0), range(0, 1, 1)];
const gravity = (initial: number): Control => range(-4, 4, initial, 0.01, 'g');
const ANY = /^/;
const FIELD = range(-32_768, 32_767, 0);

/** Each with the object and the member that a program names to use it, and its controls. */
const KINDS: Record<BuiltInPart, [owner: RegExp, member: RegExp, Record<string, Control>]> = {
  accelerometer: [
    /\b(Puck|Bangle)\b/,
    /\b(accel|accelOn|getAccel)\b/,
    { x: gravity(0), y: gravity(0), z: gravity(-1) },
  ],
  battery: [
    /\b(E|NRF|Puck|Pixl|Bangle)\b/,
    /\b(getBattery\w*|isCharging)\b|["'`]charging\b/,
    { percent: range(0, 100, 100, 1, '%'), charging: OFF },
  ],
  heart: [
    /\bBangle\b/,
    /\bsetHRMPower\b/,
    { bpm: range(30, 220, 70), confidence: range(0, 100, 100, 1, '%') },
  ],
  infrared: [/\bPuck\b/, /\bIR\b/, {}],
  lcd: [/\b(g|showMessage|getInstance)\b/, ANY, {}],
  light: [/\bPuck\b/, /\blight\b/, { level: range(0, 1, 0.5, 0.01) }],
  magnetometer: [/\bPuck\b/, /\b(mag|magOn)\b/, { x: FIELD, y: FIELD, z: FIELD }],
  radio: [/\b(NRF|Bluetooth)\b/, ANY, { connected: OFF, written: range(0, 255, 0) }],
  thermometer: [/\bPuck\b/, /\bgetTemperature\b/, { temperature: range(-40, 85, 25, 0.125, '°C') }],
  touch: [
    /\bBangle\b/,
    /["'`](touch|drag|swipe|lock)\b|\b(setUI|setLocked|isLocked)\b/,
    { x: range(0, 175, 88), y: range(0, 175, 88), pressed: OFF, locked: OFF },
  ],
  wifi: [/["'`]Wifi\b/, ANY, { available: ON }],
};

/** Controls that would do nothing for a program without these words. */
const NEEDS: Record<string, RegExp> = {
  charging: /\bisCharging\b|\bon\(\s*["'`]charging\b/,
  locked: /["'`]lock\b|\b(setLocked|isLocked)\b/,
  written: /\bonWrite\b/,
};

/** Only those that `code` uses, so that a search wastes no moves. */
export const builtInParts = ({ parts }: Board, code: string): WiredPart[] =>
  parts
    .filter((name) => KINDS[name][0].test(code) && KINDS[name][1].test(code))
    .map((name) => {
      const type = { create: ({ controls }: Surroundings) => new BuiltIn(controls) };
      const used = Object.entries(KINDS[name][2]).filter(([key]) => NEEDS[key]?.test(code) ?? true);
      return {
        name,
        kind: 'built-in',
        type,
        entry: { part: type },
        controls: Object.fromEntries(used),
      };
    });
