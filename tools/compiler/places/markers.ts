// Each line of a user's file carries a comment that names it, which stays with the code wherever
// the bundler and the compiler move it.

const MARKER = /\/\*@ ([^\n*]+:\d+) \*\//g;

/** `place` is such as `lamp.ts:17`. */
export const markerFor = (place: string): string => `/*@ ${place.replace(/[\n*]/g, '?')} */`;

export const withoutMarkers = (code: string): string => code.replace(MARKER, '');

/** The file and line that the code at this offset came from, if it came from a marked file. */
export function placeAt(code: string, offset: number): string | undefined {
  const start = code.lastIndexOf('/*@ ', offset);
  return start < 0 ? undefined : new RegExp(MARKER.source, 'y').exec(code.slice(start))?.[1];
}
