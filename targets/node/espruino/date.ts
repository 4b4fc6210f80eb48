// A board's local time is UTC, wherever the host is.
import { dateOn } from '../../../tools/debugger/sandbox.ts';
import type { Callback } from './boot.ts';

const HostDate = Date;
const HAS_ZONE = /(Z|GMT|UTC|\d:\d\d(:[\d.]+)? ?[+-]\d\d:?\d\d)/i;

/** Hears what a program asks of the time: `now`, or a field of a date such as `Hours`. */
type Listener = (what: string) => void;

let listener: Listener | undefined;

export const noteAsked = (what: string): void => listener?.(what);

export function watchingTime<T>(hear: Listener, work: () => T): T {
  const before = listener;
  listener = hear;
  try {
    return work();
  } finally {
    listener = before;
  }
}

const parse = (text: string): number =>
  HostDate.parse(HAS_ZONE.test(text) ? text : text + (/\dT\d/.test(text) ? 'Z' : ' GMT'));

class UtcDate extends HostDate {
  constructor(...parts: [number | string, ...number[]]) {
    const [first] = parts;
    if (parts.length > 1) super(HostDate.UTC(...(parts as [number, number])));
    else super(typeof first === 'string' ? parse(first) : first);
  }

  static override parse = parse;

  override getTimezoneOffset(): number {
    return 0;
  }

  override toString(): string {
    const [weekday, day, month, year, time] = this.toUTCString().replace(',', '').split(' ');
    return `${weekday} ${month} ${+day} ${year} ${time} GMT+0000`;
  }
}

const methods = HostDate.prototype as unknown as Record<string, Callback>;
for (const name of Object.getOwnPropertyNames(methods)) {
  if (!/^[gs]etUTC/.test(name)) continue;
  function getter(this: Date): unknown {
    noteAsked(name.slice('getUTC'.length));
    return methods[name].call(this);
  }
  const method = { value: name.startsWith('get') ? getter : methods[name], writable: true };
  for (const key of [name, name.replace('UTC', '')])
    Object.defineProperty(UtcDate.prototype, key, method);
}

export const utcDateOn = (time: { now: () => number }): DateConstructor =>
  dateOn(time, UtcDate as unknown as DateConstructor);
