// Shares sampled time out among the actions, guards and functions of the source, and their lines.
import type { BuiltCode, Place } from './built-code.ts';
import { Definitions, type Definition } from './definitions.ts';
import type { Call } from './lexer.ts';

/** The time for which the interpreter was seen at one place. Its calls are offsets into the built code. */
export interface Sample {
  calls: Call[];
  isSkipping: boolean;
  ms: number;
}

/** What time can go to. */
export interface Spender {
  kind: Definition['kind'] | 'file' | 'chart' | 'module' | 'other';
  name: string;
  file?: string;
  line?: number;
}

export interface FunctionCost extends Spender {
  /** With all that it called. */
  totalMs: number;
  /** In its own lines, and the built-ins that those called. */
  ownMs: number;
  /** The part of the total in which no other of these had called it. */
  outerMs: number;
}

export interface LineCost {
  file: string;
  line: number;
  text: string;
  ms: number;
}

export interface Costs {
  functions: FunctionCost[];
  lines: LineCost[];
}

/** A mark that was seen to run. */
export interface SeenMark extends Call {
  machine: string;
}

const ESPRUINO: Spender = { kind: 'other', name: 'Espruino itself' };
export const RUNTIME: Spender = { kind: 'other', name: 'the runtime' };
const MARKS: Spender = { kind: 'other', name: 'profiling' };

interface Frame {
  spender: Spender;
  place?: Place;
}

export const spenderOf = (all: Definition[]): Spender => ({
  kind: all.every(({ kind }) => kind === all[0].kind) ? all[0].kind : 'function',
  name: all.map(({ name }) => name).join(' or '),
  file: all[0].file,
  line: all[0].line,
});

const keyOf = ({ kind, name, file, line }: Spender): string => [kind, name, file, line].join();

/** Whatever is further out only sent the event. */
const isRoot = ({ kind }: Spender): boolean => ['action', 'guard', 'chart'].includes(kind);

export class Attribution {
  readonly #sources: Map<string, string>;
  readonly #definitions: Definitions;
  /** The machine of each built function that takes transitions, by its start. */
  readonly #charts: Map<number, string>;
  readonly #marks: [from: number, to: number][];

  /** `ownFiles` are the user's, as the map names them. */
  constructor(
    private readonly code: BuiltCode,
    marks: SeenMark[],
    private readonly ownFiles: string[],
  ) {
    const { sources = [], sourcesContent = [] } = code.build.map ?? {};
    this.#sources = new Map(sources.map((file, index) => [file, sourcesContent[index] ?? '']));
    this.#definitions = new Definitions(this.#sources);
    this.#charts = new Map(marks.map(({ start, machine }) => [start, machine]));
    this.#marks = marks.map(({ at }) => [code.text.lastIndexOf('(', at), at]);
  }

  /** The costliest come first. */
  costsOf(samples: Iterable<Sample>): Costs {
    const [functions, lines] = [new Map<string, FunctionCost>(), new Map<string, LineCost>()];
    for (const sample of samples) {
      const frames = this.#framesOf(sample);
      const spenders = new Map(frames.map(({ spender }) => [keyOf(spender), spender]));
      for (const [key, spender] of spenders) {
        if (!functions.has(key))
          functions.set(key, { ...spender, totalMs: 0, ownMs: 0, outerMs: 0 });
        functions.get(key)!.totalMs += sample.ms;
      }
      functions.get(keyOf(frames[0].spender))!.ownMs += sample.ms;
      functions.get(keyOf(frames.at(-1)!.spender))!.outerMs += sample.ms;

      const places = frames.flatMap(({ place }) => place ?? []);
      if (!places.length) continue;
      const { file, line } = places.find((it) => this.ownFiles.includes(it.file)) ?? places[0];
      const key = `${file}:${line}`;
      if (!lines.has(key)) {
        const text = this.#sources.get(file)!.split('\n')[line - 1]?.trim() ?? '';
        lines.set(key, { file, line, text, ms: 0 });
      }
      lines.get(key)!.ms += sample.ms;
    }
    return {
      functions: [...functions.values()].sort((a, b) => b.totalMs - a.totalMs),
      lines: [...lines.values()].sort((a, b) => b.ms - a.ms),
    };
  }

  /** The stack as the source would have it, innermost first. It is never empty. */
  #framesOf({ calls, isSkipping }: Sample): Frame[] {
    if (!calls.length) return [{ spender: ESPRUINO }];
    const [{ at }] = calls;
    if (!isSkipping && this.#marks.some(([from, to]) => at >= from && at <= to))
      return [{ spender: MARKS }];
    const frames = calls.flatMap((call, depth) =>
      depth ? this.#framesAt(call) : this.#innermost(call, isSkipping),
    );
    const root = frames.findIndex(({ spender }) => isRoot(spender));
    return frames.length ? frames.slice(0, root + 1 || undefined) : [{ spender: RUNTIME }];
  }

  #innermost(call: Call, isSkipping: boolean): Frame[] {
    const frames = this.#framesAt(call);
    if (isSkipping) {
      // Reading past an action that is written into a chart, or past a function that is only being
      // defined, is no cost of theirs.
      const chart = this.#chartAt(call);
      if (chart) return [chart];
      const around = this.#framesAt({ ...call, at: call.start });
      const isSame =
        around[0] && frames[0] && keyOf(around[0].spender) === keyOf(frames[0].spender);
      return isSame ? frames : around;
    }
    const isCall = this.code.text[call.at] === ')';
    const jit = isCall && this.#definitions.jitCalled(this.code.placeOf(call)?.name);
    return jit ? [{ spender: spenderOf([jit]), place: jit }, ...frames] : frames;
  }

  #chartAt({ start }: Call): Frame | undefined {
    const name = this.#charts.get(start);
    return name === undefined ? undefined : { spender: { kind: 'chart', name } };
  }

  /** None for the runtime and the library, whose time goes to their caller. */
  #framesAt(call: Call): Frame[] {
    const module = this.code.moduleAt(call.at);
    if (module) return [{ spender: { kind: 'module', name: module } }];
    const place = this.code.placeOf(call);
    // As a file loads, its actions and guards are only being defined.
    const found = (place ? this.#definitions.at(place.file, place.line) : []).filter(
      (it) => !(isRoot(it) && this.code.isTopLevel(call)),
    );
    if (!found.length) {
      const chart = this.#chartAt(call);
      if (chart || !place) return chart ? [chart] : [];
      return [{ spender: { kind: 'file', name: 'top level', file: place.file }, place }];
    }
    const users = new Set(found.length === 1 ? found : []);
    for (const each of users) users.add(this.#definitions.onlyUserOf(each) ?? each);
    const outer = [...users].slice(1).map((user) => ({ spender: spenderOf([user]) }));
    return [{ spender: spenderOf(found), place }, ...outer];
  }
}
