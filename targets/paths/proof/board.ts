// What Espruino holds of one boot: its pins, its watches, the program's timers, and Storage.
import { pinNamesOf } from '../../boards/board.ts';
import type { Callback, Globals } from '../../node/espruino/boot.ts';
import type { Line } from '../../node/espruino/gpio.ts';
import type { Interpreter } from '../../node/espruino/interpreter.ts';
import type { Watch } from '../../node/espruino/watches.ts';
import type { Notes } from './notes.ts';
import { READS_CLOCK } from './reading.ts';
import { watchedStorage } from './storage.ts';

export const anyLevelOn = (pin: string): string => `the analog pin ${pin} can have any level`;

const textOf = (line: Line): string =>
  JSON.stringify({ ...line, can: undefined, onEdge: !!line.onEdge });

export class Board {
  /** Ids count up for ever, so the program gets objects in their place. */
  readonly #ids = new WeakMap<object, { kind: string; id: number; place: () => number }>();
  /** With those that have been cleared, which may still be waiting out a bounce. */
  readonly #watches = new Map<Watch, unknown>();
  readonly #pins: object[];
  readonly storage: object;
  readonly globals: Globals;

  /** `onRead` hears of each pin whose level the program takes from outside. */
  constructor(
    private readonly boot: Interpreter,
    private readonly notes: Notes,
    onRead: (pin: string) => void,
  ) {
    const { gpio, globals } = boot;
    const use = gpio.use.bind(gpio);
    gpio.use = (line, mode): void => {
      use(line, mode);
      if (mode === 'analog') notes.doubt(anyLevelOn(line.name));
      else if (mode === 'input' && gpio.drivenLevel(line) === undefined) onRead(line.name);
    };
    this.#pins = pinNamesOf(boot.board).map((name) => globals[name] as object);
    for (const pin of this.#pins) notes.standFor(pin, () => ['pin', gpio.lineOf(pin).id]);

    const given = globals as Record<string, Callback>;
    this.globals = {
      setTimeout: this.#setter(given.setTimeout, false),
      setInterval: this.#setter(given.setInterval, true),
      clearTimeout: this.#clearer(given.clearTimeout, 'timer'),
      clearInterval: this.#clearer(given.clearInterval, 'timer'),
      setWatch: this.#watcher(given.setWatch),
      clearWatch: this.#clearer(given.clearWatch, 'watch'),
      digitalPulse: this.#pulser(given.digitalPulse),
    };
    this.storage = watchedStorage(boot.modules.get('Storage') as Record<string, Callback>, notes);
  }

  isId(value: unknown): boolean {
    return this.#ids.has(value as object);
  }

  parts(): unknown[] {
    const { gpio, watches, circuit } = this.boot;
    return [
      gpio.lines.map((line) => circuit.levelOn(line.name)).join(),
      ...gpio.lines.filter((it) => it.isUsed || it.isManual || it.latch).map(textOf),
      // A program may hang things on a pin.
      this.#pins.filter((pin) => Object.keys(pin).length),
      [...watches.values()].map((watch) => this.#partsOfWatch(watch)),
    ];
  }

  /** Undefined unless it waits out a bounce. */
  partsOfTimer(id: number): unknown[] | undefined {
    const watch = [...this.#watches.keys()].find(({ timer }) => timer === id);
    return watch && ['bounce', ...this.#partsOfWatch(watch)];
  }

  #partsOfWatch(watch: Watch): unknown[] {
    const { line, data, repeat, edge, debounce, isHigh } = watch;
    const at = [...this.boot.watches.values()].indexOf(watch);
    return [at, line.id, data?.id, repeat, edge, debounce, isHigh, this.#watches.get(watch)];
  }

  /** `place` is where it stands among those that are pending. */
  #idFor(kind: string, id: number, place: () => number): object {
    const asNumber = (): number => (this.notes.doubt(`the code reads the id of a ${kind}`), id);
    const token = { [Symbol.toPrimitive]: asNumber, toJSON: asNumber };
    this.#ids.set(token, { kind, id, place });
    return this.notes.standFor(token, () => [kind, place()]);
  }

  #setter(set: Callback, repeats: boolean): Callback {
    const { clock } = this.boot;
    return (callback, ms, ...rest) => {
      const id = set(callback, ms, ...rest) as number;
      const timer = clock.ids.at(-1)!;
      this.notes.nameLastTimer(() => ['timer', callback, repeats, repeats && ms, ...rest]);
      return this.#idFor('timer', id, () => clock.ids.indexOf(timer));
    };
  }

  #clearer(clear: Callback, kind: string): Callback {
    return (...given) => {
      const known = this.#ids.get(given[0] as object);
      // A watch's id is given out again, and among all the timers are the rules' own.
      const isSure = known
        ? known.kind === kind && (kind === 'timer' || known.place() >= 0)
        : !given[0] && (kind === 'watch' || given.length > 0);
      if (!isSure) this.notes.doubt(`the code clears a ${kind} that may not be its own`);
      return known ? clear(known.id) : clear(...given);
    };
  }

  #watcher(setWatch: Callback): Callback {
    const { watches } = this.boot;
    const timed = { enumerable: true, get: (): void => this.notes.doubt(READS_CLOCK) };
    const onUse = (): boolean => (this.notes.doubt('a watch uses the global object'), true);
    const global = new Proxy({}, { get: onUse, set: onUse, has: onUse });
    return (callback, ...rest) => {
      const hear = (edge: object): unknown =>
        (callback as Callback).call(
          global,
          Object.defineProperties(edge, { time: timed, lastTime: timed }),
        );
      const id = setWatch(typeof callback === 'function' ? hear : callback, ...rest) as number;
      const watch = watches.get(id)!;
      this.#watches.set(watch, callback);
      return this.#idFor('watch', id, () => [...watches.values()].indexOf(watch));
    };
  }

  #pulser(pulse: Callback): Callback {
    const { clock, gpio } = this.boot;
    const last = new Map<Line, number>();
    return (pin, value, times) => {
      const [line, before] = [gpio.lineOf(pin), clock.ids];
      // It would begin when the other ends, which is no fixed time from now.
      if (before.includes(last.get(line)!))
        this.notes.doubt(`a pulse on ${line.name} can wait for another`);
      pulse(pin, value, times);
      const shape = `${line.id} ${!value} ${String(times)}`;
      for (const [at, id] of clock.ids.filter((each) => !before.includes(each)).entries()) {
        this.notes.timers.set(id, () => ['pulse', shape, at]);
        last.set(line, id);
      }
    };
  }
}
