// Puts an error from built code into the user's own names, files and lines.
import { decodedMappings, TraceMap, type SourceMapSegment } from '@jridgewell/trace-mapping';
import { lastUpTo } from './lines.ts';
import type { CodeMap } from './source-map.ts';

/** Espruino from 2v27 and V8, and then 2v26. */
const FRAMES = [
  /^\s*at (?:.* \()?(?<file>[^\s(]*):(?<line>\d+):(?<column>\d+)\)?$/,
  /^(?:\s*at|in function.* called from) line (?<line>\d+) col (?<column>\d+)(?: in (?<file>.+))?$/,
];
/** Espruino follows a frame with a piece of the built code, and a line that points into it. */
const POINTER = /^\s*\^$/;

type Kind = 'property' | 'variable' | 'either';

/** Where Espruino's messages and V8's have a name. The rest of a text may be the user's own. */
const NAMES: [RegExp, Kind][] = [
  [/(?<=read property '|\((?:reading|setting) '|Field or method ")[\w$]+(?=['"])/g, 'property'],
  [/(?<=Function ")[\w$]+(?=" not found)/g, 'either'],
  [/(?<=ReferenceError: "?)[\w$]+(?="? is not defined)/g, 'variable'],
  [/(?<=TypeError: \S*\.)[\w$]+(?=\S* is not (a function|a constructor|iterable))/g, 'property'],
  [
    /(?<=TypeError: (\S*[[(])?)[\w$]+(?=\S* is not (a function|a constructor|iterable))/g,
    'variable',
  ],
];

const LONGEST_LINE = 2 ** 32;

class Lookup {
  readonly #segments: SourceMapSegment[];
  /** Each segment's line and column, as one number. */
  readonly #keys: number[];

  constructor(readonly map: CodeMap) {
    const lines = decodedMappings(new TraceMap(map));
    this.#segments = lines.flat();
    this.#keys = lines.flatMap((line, index) => line.map(([at]) => index * LONGEST_LINE + at));
  }

  /** The index of a segment. Both numbers count from 1. */
  find(line: number, column: number): number {
    return lastUpTo(this.#keys, (line - 1) * LONGEST_LINE + column - 1);
  }

  describe(index: number): string | undefined {
    const [, source, line = 0] = this.#segments[index] ?? [];
    if (source === undefined) return undefined;
    const { sources, sourcesContent, x_statecade } = this.map;
    const location = `${sources[source]}:${line + 1}`;
    const name = x_statecade.functions[source][line + 1];
    const text = sourcesContent[source]?.split('\n')[line]?.trim();
    return `    at ${name ? `${name} (${location})` : location}${text ? `\n      ${text}` : ''}`;
  }

  /** Many variables share a short name, so the one that is meant is the nearest to the error. */
  nameOf(short: string, kind: Kind, near?: number): string {
    const { names, x_statecade } = this.map;
    const spellings = { property: [`.${short}`], variable: [short], either: [`.${short}`, short] };
    const fits = (name?: number): name is number =>
      name !== undefined && spellings[kind].includes(x_statecade.shortNames[name]);
    const meanings = new Set(names.filter((_, index) => fits(index)));
    if (meanings.size === 1) return [...meanings][0];
    if (near === undefined || this.#segments[near]?.[1] === undefined) return short;
    for (let distance = 0; meanings.size && distance < this.#segments.length; distance++) {
      const found = [near - distance, near + distance]
        .map((at) => this.#segments[at]?.[4])
        .find(fits);
      if (found !== undefined) return names[found];
    }
    return short;
  }
}

interface Frame {
  lines: string[];
  /** Its segment, if it is in the mapped file. */
  at?: number;
}

/** Parts a text into lines of its own and the stacks between them. */
function readStacks(
  text: string,
  locate: (frame: Record<string, string>) => number | undefined,
): (string | Frame[])[] {
  const lines = text.split(/\r?\n/);
  const parts: (string | Frame[])[] = [];
  const frameIn = (line = ''): Record<string, string> | undefined =>
    FRAMES.map((pattern) => pattern.exec(line)?.groups).find((groups) => groups);
  while (lines.length) {
    const groups = frameIn(lines[0]);
    if (!groups) {
      parts.push(lines.shift()!);
      continue;
    }
    const hasExcerpt = POINTER.test(lines[2] ?? '') && !frameIn(lines[1]);
    const frame = { lines: lines.splice(0, hasExcerpt ? 3 : 1), at: locate(groups) };
    const last = parts.at(-1);
    if (Array.isArray(last)) last.push(frame);
    else parts.push([frame]);
  }
  return parts;
}

function describeStack(frames: Frame[], lookup: Lookup): string[] {
  const own = frames.map(({ at }) => (at === undefined ? undefined : lookup.describe(at)));
  if (!own.some((it) => it)) return frames.flatMap(({ lines }) => lines);
  // The frames of the runtime and the library are left out, and so are repeats of one line.
  return frames
    .flatMap(({ at, lines }, index) => (at === undefined ? lines.join('\n') : (own[index] ?? [])))
    .filter((frame, index, all) => frame !== all[index - 1]);
}

/**
 * Translates each error in `text`, which may be a message, a stack or all that a console printed.
 * `storageName` is the name of the mapped code on the board, if it is not that of its file.
 */
export function translateError(text: string, map: CodeMap, storageName = map.file): string {
  const lookup = new Lookup(map);
  const linesBefore = new Map<string | undefined, number>([
    ...Object.entries(map.x_statecade.modules ?? {}),
    [storageName, 0],
    [storageName?.replace(/\.js$/, ''), 0],
  ]);
  // Espruino can take a long first line for the Web IDE's list of modules, and then calls it line 0.
  const parts = readStacks(text, ({ file, line, column }) =>
    file && linesBefore.has(file)
      ? lookup.find(linesBefore.get(file)! + (+line || 1), +column)
      : undefined,
  );
  const translated = parts.flatMap((part, index) => {
    if (Array.isArray(part)) return describeStack(part, lookup);
    const next = parts[index + 1];
    const first = Array.isArray(next) ? next[0] : undefined;
    // Other code failed, and its names are its own.
    if (first && first.at === undefined) return part;
    return NAMES.reduce(
      (line, [pattern, kind]) =>
        line.replace(pattern, (short) => lookup.nameOf(short, kind, first?.at)),
      part,
    );
  });
  return translated.join('\n');
}

/** Gives the keys in JSON that built code printed their own names back. */
export function keyTranslator(map: CodeMap): (text: string) => string {
  const lookup = new Lookup(map);
  return (text) => text.replace(/(?<=[{,]")[\w$]+(?=":)/g, (key) => lookup.nameOf(key, 'property'));
}
