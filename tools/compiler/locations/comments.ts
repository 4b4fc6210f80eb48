// Each line of a user's file carries a comment that names it, which stays with the code wherever
// the bundler and the compiler move it.
import { parse } from '@babel/parser';
import { lastUpTo } from './lines.ts';

const MARKER = /\/\*@ (?:([^\n*]+:\d+) )?\*\//g;

/** `location` is such as `lamp.ts:17`. */
export const markerFor = (location: string): string => `/*@ ${location.replace(/[\n*]/g, '?')} */`;

/** Goes before code that comes from no file. */
export const NO_LOCATION = '/*@ */';

export const withoutLocations = (code: string): string => code.replace(MARKER, '');

/** The file and line that the code at this offset came from, if it came from a marked file. */
export function locationAt(code: string, offset: number): string | undefined {
  const start = code.lastIndexOf('/*@ ', offset);
  return start < 0 ? undefined : new RegExp(MARKER.source, 'y').exec(code.slice(start))?.[1];
}

export function splitLocation(location: string): { file: string; line: number } {
  const colon = location.lastIndexOf(':');
  return { file: location.slice(0, colon), line: Number(location.slice(colon + 1)) };
}

export interface Marker {
  start: number;
  end: number;
  location?: string;
}

/** Parses the module, since a string of the user's may look like a marker. */
export function markersIn(code: string): Marker[] {
  if (!code.includes('/*@ ')) return [];
  const whole = new RegExp(`^${MARKER.source}$`);
  const { comments } = parse(code, { sourceType: 'module', attachComment: false });
  return (comments ?? []).flatMap(({ start, end }) => {
    const match = whole.exec(code.slice(start, end));
    return match ? [{ start: start!, end: end!, location: match[1] }] : [];
  });
}

export interface Unmarked {
  code: string;
  /** Takes an offset into `code`. */
  locationAt: (offset: number) => string | undefined;
}

/** Takes the markers out of a module, so that they cannot affect what is built from it. */
export function unmark(marked: string): Unmarked {
  const markers = markersIn(marked);
  const starts: number[] = [];
  let code = '';
  let done = 0;
  for (const { start, end } of markers) {
    code += marked.slice(done, start);
    // The marker may be all that parts two words.
    if (/[\w$]/.test(marked[start - 1] ?? '') && /[\w$]/.test(marked[end] ?? '')) code += ' ';
    starts.push(code.length);
    done = end;
  }
  return {
    code: code + marked.slice(done),
    locationAt: (offset) => markers[lastUpTo(starts, offset)]?.location,
  };
}
