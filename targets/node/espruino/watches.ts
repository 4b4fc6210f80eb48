// setWatch and clearWatch.
import type { Boot, Callback, Globals } from './boot.ts';
import { isObject } from './data.ts';
import type { Line } from './gpio.ts';
import type { PinOf } from './pin-class.ts';

export interface Watch {
  id: number;
  line: Line;
  callback: Callback;
  repeat: boolean;
  /** 1 is rising, -1 falling and 0 both. */
  edge: number;
  debounce: number;
  /** A pin that is read at each edge. */
  data?: Line;
  /** The level that it last settled at. */
  isHigh: boolean;
  lastTime?: number;
  timer?: number;
}

const EDGES = new Map<unknown, number>(Object.entries({ rising: 1, falling: -1, both: 0 }));
const BUTTON = { edge: 1, debounce: 25 };

function edgeOf(given: unknown): number {
  if (typeof given === 'number' || typeof given === 'boolean') return Math.sign(+given | 0);
  if (EDGES.has(given)) return EDGES.get(given)!;
  throw new TypeError(`${String(given)} is not an edge. Use 'rising', 'falling' or 'both'.`);
}

function whyUnwatchable({ board, watches }: Boot, line: Line): string | undefined {
  if (line.can.unwatchable) return `Espruino cannot watch ${line.name}. Use another pin.`;
  const others = [...new Set([...watches.values()].map((it) => it.line))].filter(
    (it) => it !== line,
  );
  if (board.watchedPins) {
    if (others.length < board.watchedPins) return undefined;
    return `${line.name} cannot be watched: the ${board.name} watches ${board.watchedPins} pins at most.`;
  }
  const rival = others.find(({ id }) => id.slice(1) === line.id.slice(1));
  return (
    rival &&
    `${line.name} cannot be watched while ${rival.name} is: ${line.id} and ${rival.id} have the same number, and so one interrupt. Move one of them to another pin.`
  );
}

export function watchesOn(boot: Boot, Pin: PinOf, getTime: () => number): Globals {
  const { gpio, clock, watches } = boot;
  const on = (line: Line): Watch[] => [...watches.values()].filter((it) => it.line === line);
  let lastId = 0;

  function remove(watch: Watch): void {
    const { id, line } = watch;
    if (watches.get(id) === watch) watches.delete(id);
    if (!on(line).length) line.onEdge = undefined;
  }

  function settle(watch: Watch, state: boolean, time: number, more?: object): void {
    const { lastTime, edge, line } = watch;
    Object.assign(watch, { isHigh: state, lastTime: time });
    if (edge === (state ? -1 : 1)) return;
    try {
      // A callback's `this` is the global object, which is the boot's own.
      watch.callback.call(global, { state, lastTime, time, pin: Pin(line.index), ...more });
    } finally {
      if (!watch.repeat) remove(watch);
    }
  }

  /** An edge waits in a queue until the program is idle, and then goes to the watches that are left. */
  function onEdge(line: Line, isHigh: boolean): void {
    const time = getTime();
    const data = on(line).find((it) => it.data)?.data;
    const more = data && { data: gpio.isHigh(data) };
    clock.queueJob(() => {
      for (const watch of on(line)) {
        if (watches.get(watch.id) !== watch) continue;
        if (watch.timer) clock.clearTimeout(watch.timer);
        if (!watch.debounce) settle(watch, isHigh, time, more);
        // As on a board, one that is cleared while it waits still fires.
        else if (isHigh !== watch.isHigh)
          watch.timer = boot.alarm(() => settle(watch, isHigh, time), watch.debounce);
      }
    });
  }

  function setWatch(callback: unknown, pin: unknown, given?: unknown): number | undefined {
    const line = gpio.find(pin);
    if (!line) return void boot.complain(`setWatch needs a pin, and ${String(pin)} is not one.`);
    const problem = whyUnwatchable(boot, line);
    if (problem) return void boot.complain(problem);
    const options = isObject(given) ? given : { repeat: given };
    const usual = line.name.startsWith('BTN') ? BUTTON : { edge: 0, debounce: 0 };
    const { edge = usual.edge, debounce = usual.debounce, repeat, data, irq } = options;
    const settings = { edge: edgeOf(edge), debounce: Math.max(0, Number(debounce) || 0) };
    if (typeof callback === 'string') return void boot.lack('setWatch with code in a string');
    if (typeof callback !== 'function') throw new Error('setWatch needs a function first.');
    if (irq) return void boot.lack('setWatch with irq');

    gpio.use(line, 'input');
    // Its pinMode may come next.
    clock.queueJob(() => gpio.checkPull(line));
    const isHigh = (line.wasHigh = gpio.isHigh(line));
    line.onEdge = (level) => onEdge(line, level);
    const watch = { ...settings, line, isHigh, repeat: !!repeat, data: gpio.find(data) };
    watches.set(++lastId, { ...watch, id: lastId, callback: callback as Callback });
    return lastId;
  }

  function clearWatch(...ids: unknown[]): void {
    if (!ids.length) {
      lastId = 0;
      return watches.forEach(remove);
    }
    const watch = watches.get(Number(ids[0]));
    if (watch) return remove(watch);
    throw new Error(
      `There is no watch ${String(ids[0])} to clear. One without \`repeat\` clears itself, and clearWatch() clears all.`,
    );
  }

  return { setWatch, clearWatch };
}
