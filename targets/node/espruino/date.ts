// A board's local time is UTC, wherever the host is.
import { dateOn } from '../../../tools/debugger/sandbox.ts';
import type { Callback } from './boot.ts';

const HostDate = Date;
const HAS_ZONE = /(Z|GMT|UTC|\d:\d\d(:[\d.]+)? ?[+-]\d\d:?\d\d)/i;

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
  const method = { value: methods[name], writable: true };
  Object.defineProperty(UtcDate.prototype, name.replace('UTC', ''), method);
}

export const utcDateOn = (time: { now: () => number }): DateConstructor =>
  dateOn(time, UtcDate as unknown as DateConstructor);
