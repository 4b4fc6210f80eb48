// The time that Date and getTime() give. Setting it runs no timer, as with Espruino's setTime().
import type { MachineDevice } from '../device.ts';
import type { Part } from './part.ts';
import { mistake, wordsOf } from './words.ts';

export const MS_IN = { d: 86_400_000, h: 3_600_000, min: 60_000, s: 1000, ms: 1 };
/** The Pico's calendar ends with this century. */
export const END_OF_TIME = Date.UTC(2100, 0);

const NEED = 'clock needs a time or a jump, such as 19:00, 2027-03-01 19:00 or +90min';
const JUMP = /^\+(\d{1,13}) ?(d|h|min|s|ms)?$/;
const TIME = /^([01]?\d|2[0-3]):([0-5]\d)(?::([0-5]\d))?$/;
const DATE = /^(\d{4}-\d\d-\d\d)(?:[ t](.+))?$/;

/** Gives the new time for the old, in milliseconds since 1970. */
export type Setting = (nowMs: number) => number;

/** Since midnight. NaN if it is no time. */
function timeOfDay(text: string): number {
  const [, hours, minutes, seconds = 0] = TIME.exec(text) ?? [];
  return Number(hours) * MS_IN.h + Number(minutes) * MS_IN.min + +seconds * MS_IN.s;
}

export function readSetting(rest: string): Setting {
  const words = wordsOf(rest);
  const text = words.join(' ');
  const [, count, unit = 'ms'] = JUMP.exec(text) ?? [];
  if (count) return (now) => now + +count * MS_IN[unit as keyof typeof MS_IN];
  const time = timeOfDay(text);
  if (time >= 0) return (now) => time + (Math.floor((now - time) / MS_IN.d) + 1) * MS_IN.d;
  const [, day = '', clock = '0:00'] = DATE.exec(text) ?? [];
  const ms = Date.parse(day) + timeOfDay(clock);
  // Date takes February 30 for a day in March.
  if (Number.isNaN(ms) || !new Date(ms).toISOString().startsWith(day)) mistake(NEED, words);
  return () => ms;
}

export function jumpStep(ms: number): string {
  const [unit, size] = Object.entries(MS_IN).find(([, each]) => ms % each === 0)!;
  return `clock +${ms / size}${unit}`;
}

/** Sets the clock to a whole second. Within a day of `nowMs`, the time of day says it. */
export function clockStep(ms: number, nowMs: number): string {
  const [day, time] = new Date(ms).toISOString().slice(0, 19).replace(/:00$/, '').split('T');
  return `clock ${ms - nowMs < MS_IN.d ? time : `${day} ${time}`}`;
}

export const clock: Part<MachineDevice> = {
  usage: { steps: 'clock HH:MM, clock YYYY-MM-DD [HH:MM], clock +TIME' },
  steps: {
    clock(rest) {
      const setting = readSetting(rest);
      return {
        run(device) {
          const ms = setting(device.readClock());
          if (ms < 0 || ms >= END_OF_TIME) mistake('the clock goes from 1970 to 2099', []);
          device.setClock(ms);
        },
      };
    },
  },
};
