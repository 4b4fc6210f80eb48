// Runs users' code under labels, by which an error's stack leads back to their files and lines.
import { originalPositionFor, TraceMap } from '@jridgewell/trace-mapping';
import { locate, locateComplaint, type Written } from '../../../tools/chart/locate.ts';
import type { RejectedChart } from '../../../tools/chart/rejected.ts';
import { Refused } from '../../../tools/compiler/locations/refusals.ts';
import { turn, TURN } from '../../../tools/errors/endless-loop.ts';
import { PROBES, probes } from './probes.ts';

/** Code is either a file's own text, or a bundle with a source map as JSON. */
type Origin = { path: string } | { map: string | TraceMap; written?: Written[] };

/** The Function constructor puts this many lines before a body. */
const HEADER_LINES = 2;
const FRAME = /statecade-program-(\d+):(\d+):(\d+)/g;

/** By the number in their stack frames. */
const origins: Origin[] = [];

export function functionFrom<F>(parameters: string, code: string, origin: Origin): F {
  const label = `//# sourceURL=statecade-program-${origins.push(origin) - 1}`;
  // eslint-disable-next-line @typescript-eslint/no-implied-eval -- running it is the point
  const make = new Function(TURN, PROBES, `return function(${parameters}){${code}\n}\n${label}`);
  return (make as (...given: unknown[]) => F)(turn, probes);
}

interface Place {
  /** Such as `src/game.ts:12`. */
  at: string;
  /** It is in one of Espruino's modules. */
  isModule: boolean;
}

/** XState's error names no program, so the latest that has the name is taken. */
function complaintPlace(message: string): Place[] {
  for (const origin of origins.toReversed()) {
    const at = 'map' in origin && locateComplaint(message, origin.written ?? []);
    if (at) return [{ at, isModule: false }];
  }
  return [];
}

/** The places in a user's files that an error came through, the innermost first. */
export function placesOf(error: unknown): Place[] {
  const { stack = '', message } = Object(error) as Error;
  const frames = [...String(stack).matchAll(FRAME)];
  if (!frames.length && typeof message === 'string') return complaintPlace(message);
  return frames.flatMap(([, index, row, column]): Place[] => {
    const origin = origins[+index];
    const position = { line: +row - HEADER_LINES, column: +column - 1 };
    if (!origin) return [];
    if ('path' in origin) return [{ at: `${origin.path}:${position.line}`, isModule: true }];
    const { source, line } = originalPositionFor((origin.map = new TraceMap(origin.map)), position);
    return source ? [{ at: `${source}:${line}`, isModule: false }] : [];
  });
}

export const sourceOf = (error: unknown): string | undefined => placesOf(error)[0]?.at;

/** A chart's mistakes, each with its own line. */
export function withLines(error: RejectedChart): Refused {
  const origin = origins[Number([...(error.stack ?? '').matchAll(FRAME)][0]?.[1])];
  const written = (origin && 'map' in origin && origin.written) || [];
  const call = sourceOf(error);
  return new Refused(error.mistakes.map((it) => ({ ...it, location: locate(it, written, call) })));
}

/** Puts an error's place before `text`. One in a module also gets the line that called the module. */
export function withPlace(text: string, error: unknown): string {
  const places = placesOf(error);
  if (!places.length) return text;
  const caller = places[0].isModule && places.find(({ isModule }) => !isModule);
  return `${places[0].at}: ${text}${caller ? `\n  It was called from ${caller.at}.` : ''}`;
}
