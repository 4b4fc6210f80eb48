// The code around the programs. It is not built, so it keeps to what Espruino gets right.
import { AS_PARTS, numberOf } from '../../../../targets/pico/board/firmware/dump.ts';
import { givenTo, type Program } from './program.ts';

export const GLOBALS = ['show', 'register'];

/** Text is printed as its codes and fractions as their parts, so that printing cannot differ. */
export const DRIVER = `
  var registered = {}, shownSoFar;
  function register(id, program) { registered[id] = program; }
  function codesOf(text) {
    for (var codes = '', i = 0; i < text.length; i++) codes += text.charCodeAt(i) + '.';
    return codes;
  }
  function describeValue(v, depth) {
    if (typeof v == 'string') return '<' + codesOf(v) + '>';
    if (typeof v == 'number' && v == 0) return '0';
    if (typeof v == 'number' && isFinite(v) && v != (v | 0))
      return '#' + ${AS_PARTS};
    if (typeof v == 'function') return 'function';
    if (typeof v != 'object' || v === null) return '' + v;
    if (depth > 5) return 'deep';
    var parts = [], i, isList = Array.isArray(v);
    if (isList || typeof v.buffer == 'object') {
      for (i = 0; i < v.length && i < 99; i++) parts.push(describeValue(v[i], depth + 1));
      return (isList ? '[' : 'typed[') + parts.join() + ']';
    }
    var keys = Object.keys(v);
    for (i = 0; i < keys.length; i++)
      parts.push(describeValue(keys[i], 0) + ':' + describeValue(v[keys[i]], depth + 1));
    return '{' + parts.sort().join() + '}';
  }
  function show(v) {
    if (shownSoFar++ > 300) throw 'endless';
    print('= ' + describeValue(v, 0));
  }
  function runProgram(id, given) {
    print('= program');
    shownSoFar = 0;
    try { registered[id].apply(undefined, given); } catch (e) { print('= throws'); }
  }`;

/** Makes Node like the board, which is in UTC, and gives Node 20 what it lacks. */
export const ON_NODE = `
  var global = globalThis;
  for (const name of Object.getOwnPropertyNames(Date.prototype))
    if (/etUTC/.test(name)) Date.prototype[name.replace('UTC', '')] = Date.prototype[name];
  Date = new Proxy(Date, {
    construct: (Real, args) => (args.length > 1 ? new Real(Real.UTC(...args)) : new Real(...args)),
  });
  var Graphics = {
    createArrayBuffer: () => ({
      setPixel(x, y, colour) { this[[x, y]] = colour; },
      getPixel(x, y) { return this[[x, y]] ?? 0; },
    }),
  };
  Object.groupBy ??= (items, keyOf) => {
    const groups = Object.create(null);
    [...items].forEach((item, at) => (groups[keyOf(item, at)] ??= []).push(item));
    return groups;
  };`;

export const callOf = (program: Program, id: number): string =>
  `runProgram(${id}, ${givenTo(program)});`;

const readable = (line: string): string =>
  line
    .replace(/#(\[.*?\])/g, (_, parts) => `${numberOf(JSON.parse(parts))}`)
    .replace(/<(.*?)>/g, (_, text) =>
      JSON.stringify(String.fromCharCode(...text.split('.').slice(0, -1))),
    );

/** What each program showed. The interpreter's own lines are dropped. */
export function shownIn(lines: string[]): string[][] {
  const shown: string[][] = [];
  for (const line of lines) {
    if (line === '= program') shown.push([]);
    else if (line.startsWith('= ')) shown.at(-1)?.push(readable(line.slice(2)));
  }
  return shown;
}
