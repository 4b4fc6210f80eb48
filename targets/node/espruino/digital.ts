// pinMode, digitalRead, digitalWrite, digitalPulse and shiftOut.
import { words } from '../../../tools/text/words.ts';
import type { Boot, Callback } from './boot.ts';
import { elementsOf, integerOf, isObject, numbersOf, optionsOf } from './data.ts';
import type { Line } from './gpio.ts';

const MODES = words(`analog input input_pullup input_pulldown output opendrain opendrain_pullup
  af_output af_opendrain`);
const MOST_SHIFTED = 8;

export interface Digital {
  pinMode: (pin: unknown, mode?: unknown, isAutomatic?: unknown) => void;
  getPinMode: (pin: unknown) => string;
  digitalWrite: (pins: unknown, value: unknown) => void;
  digitalRead: (pins: unknown) => number;
  digitalPulse: (pin: unknown, value: unknown, times: unknown) => void;
  shiftOut: (pins: unknown, options: unknown, data: unknown) => void;
}

interface Edge {
  at: number;
  level: number;
  timer: number;
}

function pulsesOn({ gpio, clock, alarm }: Boot): Digital['digitalPulse'] {
  const queues = new Map<Line, Edge[]>();

  /** A board waits here until every pulse is over. */
  function finish(): void {
    for (const [line, edges] of queues) {
      for (const { level, timer } of edges.splice(0)) {
        clock.clearTimeout(timer);
        gpio.setLatch(line, level);
      }
    }
  }

  return (pin, value, times) => {
    const line = gpio.lineOf(pin);
    const edges = queues.get(line) ?? [];
    queues.set(line, edges);
    if (!edges.length) gpio.write(line, value);
    if (times === 0) return finish();
    const lengths = typeof times === 'number' && times > 0 ? [times] : elementsOf(times);
    if (!lengths)
      throw new Error('digitalPulse needs a time in ms that is not negative, or a list.');
    lengths.map(Number).forEach((ms, index) => {
      if (!(ms > 0)) return;
      const [at, level] = [(edges.at(-1)?.at ?? clock.now()) + ms, (+!value + index) % 2];
      const timer = alarm(() => gpio.setLatch(line, edges.shift()!.level), at - clock.now());
      edges.push({ at, level, timer });
    });
  };
}

export function digitalOn(boot: Boot): Digital {
  const { gpio } = boot;
  /** An object with `read` or `write` can stand for a pin, as those of a port expander do. */
  const has = (pin: unknown, method: string): pin is Record<string, Callback> =>
    isObject(pin) && typeof pin[method] === 'function';

  return {
    pinMode(pin, mode = 'auto', isAutomatic) {
      const line = gpio.lineOf(pin);
      const isMode = MODES.includes(mode as string);
      line.isManual = isMode && !isAutomatic;
      if (isMode) gpio.setMode(line, mode as string);
      else if (mode !== 'auto')
        throw new Error(`${String(mode)} is not a pin mode. Use one of ${MODES.join(', ')}.`);
    },
    getPinMode: (pin) => gpio.lineOf(pin).mode,
    digitalWrite(pins, value) {
      const bits = value === true ? -1 : integerOf(value);
      if (has(pins, 'write')) return void pins.write(bits);
      if (!Array.isArray(pins)) return gpio.write(gpio.lineOf(pins), bits);
      // The last pin is the lowest bit.
      pins.toReversed().forEach((pin, at) => gpio.write(gpio.lineOf(pin), (bits >> at) & 1));
    },
    digitalRead: (pins) =>
      has(pins, 'read')
        ? integerOf(pins.read())
        : [pins].flat().reduce<number>((bits, pin) => (bits << 1) | gpio.read(gpio.lineOf(pin)), 0),
    digitalPulse: pulsesOn(boot),
    shiftOut(pins, options, data) {
      const { clk, clkPol, repeat } = optionsOf(options, 'clk clkPol repeat', 'shiftOut');
      // A gap in the list skips a bit.
      const lines = Array.from([pins].flat(), (pin) => gpio.find(pin)).reverse();
      if (lines.length > MOST_SHIFTED)
        throw new Error(`shiftOut takes up to ${MOST_SHIFTED} pins.`);
      const clock = gpio.find(clk);
      for (const line of lines) if (line) gpio.use(line, 'output');
      if (clock) gpio.setMode(clock, 'output');
      for (let bits of numbersOf(data)) {
        for (let left = Math.max(1, integerOf(repeat)); left > 0; left--) {
          for (const line of lines) {
            if (line) gpio.setLatch(line, bits & 1);
            bits >>= 1;
          }
          if (clock) for (const level of [+!!clkPol, +!clkPol]) gpio.setLatch(clock, level);
        }
      }
    },
  };
}
