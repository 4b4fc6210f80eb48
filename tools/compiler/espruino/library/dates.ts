// Espruino's dates have fractions, are never invalid, and know no UTC. Its getters and setters are
// replaced on the prototype, each only in a program that names it.
import { numeric } from './operators.ts';

const DAY = 864e5;
const MONTHS = 'JanFebMarAprMayJunJulAugSepOctNovDec';

export const now = (): number => Math.floor(Date.now());

const whole = (value: number): number => (value = numeric(value)) - (value % 1);

const clip = (time: number): number => (Math.abs(time) <= 864e13 ? whole(time) : NaN);

/** Is kept from before the prototype is changed. */
// eslint-disable-next-line @typescript-eslint/unbound-method
const ownOffset = /* @__PURE__ */ (() => new Date(0).getTimezoneOffset)();

/** What to add to a local time to get UTC. */
const offsetAt = (time: number): number =>
  Math.abs(time) < 1e13 ? ownOffset.call(new Date(time)) * 6e4 : time * 0;

const fromLocal = (time: number): number => time + offsetAt(time + offsetAt(time));

/** From the year down to the milliseconds. Each may be out of its range. */
function timeOf(parts: number[]): number {
  const [year, month, day, hours, minutes, seconds, rest] = parts.map(whole);
  // Years that start in March have their leap day last.
  const years = Math.floor(year + (month - 2) / 12);
  const months = (year - years) * 12 + month - 2;
  const leaps = Math.floor(years / 4) - Math.floor(years / 100) + Math.floor(years / 400);
  const days = years * 365 + leaps + Math.floor(months * 30.6 + 0.5) + day - 719469;
  return days * DAY + ((hours * 60 + minutes) * 60 + seconds) * 1000 + rest;
}

/** The same parts, and then the day of the week. */
function partsOf(time: number): number[] {
  const days = Math.floor(time / DAY);
  const rest = time - days * DAY;
  // A guess at the months since the year 0, which is one too many at most.
  let months = Math.floor((days + 719532) / 30.436875);
  const dayIn = (): number => days + 1 - timeOf([0, months, 1, 0, 0, 0, 0]) / DAY;
  let day = dayIn();
  if (day < 1) {
    months--;
    day = dayIn();
  }
  const year = Math.floor(months / 12);
  const clock = [rest / 36e5, (rest / 6e4) % 60, (rest / 1000) % 60, rest % 1000].map(whole);
  return [year, months - year * 12, day].concat(clock, ((days % 7) + 11) % 7);
}

const localParts = (time: number): number[] => partsOf(time - offsetAt(time));

function timeFrom(given: number[]): number {
  const parts = [NaN, 0, 1, 0, 0, 0, 0].map((it, at) =>
    at < given.length ? whole(given[at]) : it,
  );
  if (parts[0] >= 0 && parts[0] < 100) parts[0] += 1900;
  return timeOf(parts);
}

export const utcTime = (...parts: number[]): number => clip(timeFrom(parts));

const numbersIn = (text: string): number[] =>
  (text.match(/\d\d*/g) ?? []).map((it) => parseInt(it, 10));

/** The year, the month from 0, and the day. */
function readDay(text: string): number[] {
  const numbers = numbersIn(text);
  if (/^[-+]\d\d\d\d\d\d/.test(text) && text[0] === '-') numbers[0] *= -1;
  const words: string[] = text.toLowerCase().match(/[a-z][a-z][a-z][a-z]*/g) ?? [];
  const months = words.map((word) => `${MONTHS}---`.toLowerCase().indexOf(word.slice(0, 3)) / 3);
  const named = months.find((month) => month % 1 === 0);
  const isYearFirst = /\d\d\d/.test((/\d\d*/.exec(text) ?? [''])[0]);
  let year = isYearFirst ? numbers.shift()! : numbers.pop()!;
  if (!isYearFirst && year < 100) year += year < 50 ? 2000 : 1900;
  const month = named ?? (numbers.shift() ?? 1) - 1;
  const day = numbers.shift() ?? 1;
  const isValid = month >= 0 && month < 12 && day > 0 && day < 32 && !numbers.length;
  return [isValid ? year : NaN, month, day];
}

/** Reads the standard's forms, and the likes of "Jan 5, 2020 10:00 PM" and "1/5/2020". */
export function parseDate(value: unknown): number {
  const text = String(value);
  const clock = /(\d\d*):(\d\d*):*(\d*)\.*(\d*)/.exec(text);
  if (!clock) {
    const time = timeOf(readDay(text).concat(0, 0, 0, 0));
    const isStandard = /^[-+]*\d\d\d\d\d*$/.test(
      text.replace(/-\d\d/g, (it, at) => (at ? '' : it)),
    );
    return clip(isStandard ? time : fromLocal(time));
  }
  const after = text.slice(clock.index + clock[0].length).toUpperCase();
  const [given, minutes, seconds] = numbersIn(`${clock[1]} ${clock[2]} 0${clock[3]}`);
  const rest = parseInt(`${clock[4]}000`.slice(0, 3), 10);
  const half = /^ *([AP])M/.exec(after);
  const hours = half ? (given % 12) + (half[1] === 'P' ? 12 : 0) : given;
  if (minutes > 59 || seconds > 59 || hours + (minutes + seconds + rest) / 1e4 > 24) return NaN;
  const time = timeOf(readDay(text.slice(0, clock.index)).concat(hours, minutes, seconds, rest));
  const zone = /([-+])(\d\d):*(\d*)/.exec(after);
  if (!zone) return clip(/Z|GMT|UTC/.test(after) ? time : fromLocal(time));
  const [ahead, more] = numbersIn(`${zone[2]} 0${zone[3]}`);
  return clip(time - (ahead * 60 + more) * (zone[1] === '-' ? -6e4 : 6e4));
}

// These give the time for each form of `new Date`.

export const timeOfNumber = (value: unknown): number => clip(numeric(value));

export const timeOfValue = (value: unknown): number =>
  typeof value === 'string' || Array.isArray(value) ? parseDate(value) : timeOfNumber(value);

export const timeOfParts = (...parts: number[]): number => clip(fromLocal(timeFrom(parts)));

export const timeOfSpread = (given: number[]): number =>
  given.length > 1 ? timeOfParts(...given) : given.length ? timeOfValue(given[0]) : now();

// eslint-disable-next-line @typescript-eslint/unbound-method
const ownSetTime = /* @__PURE__ */ (() => new Date(0).setTime)();

/** The Pico refuses a time before the year 1500, but can hold one. */
const hold = (date: Date, time: number): number =>
  'ms' in date ? (date.ms = time) : ownSetTime.call(date, time);

export function dateAt(time: number): Date {
  const date = new Date(0);
  hold(date, time);
  return date;
}

export function setDateTime(this: Date, time: unknown): number {
  return hold(this, timeOfNumber(time));
}

export function dateOffset(this: Date): number {
  return offsetAt(this.getTime()) / 6e4;
}

/** `own` is Espruino's getter for the local time, which is far quicker where it is right. */
export const dateGetter = (index: number, isUtc: boolean, own: () => number) =>
  function (this: Date): number {
    const time = this.getTime();
    const isRight = Math.abs(time) < 1e13 && !(isUtc && ownOffset.call(this));
    return isRight ? own.call(this) : (isUtc ? partsOf : localParts)(time)[index];
  };

/** Further arguments set the smaller parts, as far as the day or the milliseconds. */
export const dateSetter = (index: number, isUtc: boolean) =>
  function (this: Date, ...given: number[]): number {
    const old = this.getTime();
    // Only a year makes an invalid date valid again.
    const parts = !index && old !== old ? partsOf(0) : (isUtc ? partsOf : localParts)(old);
    const end = Math.min(index + (given.length || 1), index < 3 ? 3 : 7);
    for (let at = index; at < end; at++) parts[at] = given[at - index];
    return setDateTime.call(this, isUtc ? timeOf(parts) : fromLocal(timeOf(parts)));
  };

const digits = (value: number, count = 2): string =>
  (value < 0 ? '-' : '') + `${Math.abs(value)}`.padStart(count, '0');

const clockText = (parts: number[]): string =>
  `${digits(parts[3])}:${digits(parts[4])}:${digits(parts[5])}`;

export function dateAsIso(this: Date): string {
  if (isNaN(this.getTime())) throw new Error('Invalid time value');
  const parts = partsOf(this.getTime());
  const [year, month, day] = parts;
  const years = year > 9999 ? `+${digits(year, 6)}` : digits(year, year < 0 ? 6 : 4);
  return `${years}-${digits(month + 1)}-${digits(day)}T${clockText(parts)}.${digits(parts[6], 3)}Z`;
}

export function dateAsJson(this: Date): string | null {
  return isNaN(this.getTime()) ? null : dateAsIso.call(this);
}

/** In `form`, 0 to 5 stand for the weekday, the month, the day, the year, the time and the zone. */
export const dateWriter = (form: string, isUtc: boolean) =>
  function (this: Date): string {
    const time = this.getTime();
    if (time !== time) return 'Invalid Date';
    const parts = (isUtc ? partsOf : localParts)(time);
    const ahead = -offsetAt(time) / 6e4;
    const zone = digits(whole(Math.abs(ahead) / 60)) + digits(Math.abs(ahead) % 60);
    const words = [
      'SunMonTueWedThuFriSat'.substr(parts[7] * 3, 3),
      MONTHS.substr(parts[1] * 3, 3),
      digits(parts[2]),
      digits(parts[0], parts[0] < 0 && !isUtc ? 6 : 4),
      clockText(parts),
      (ahead < 0 ? '-' : '+') + zone + (ahead ? '' : ' (Coordinated Universal Time)'),
    ];
    return form.replace(/\d/g, (index) => words[+index]);
  };
