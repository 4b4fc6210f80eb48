// Calls expressions with generated arguments, as written on Node and as built somewhere else.
import fc from 'fast-check';
import { AS_PARTS, numberOf } from '../../../../targets/pico/board/firmware/dump.ts';
import { toEspruino } from '../../../../tools/compiler/espruino/index.ts';
import { printedOnNode, escaped, polyfilled } from './run.ts';

/** Is not built, and prints alike everywhere: fractions as their parts, and text as its codes. */
const HARNESS = `
  var global = globalThis, asHex = (codes) => codes.map((code) => (256 + code).toString(16).slice(1)).join('');
  function showValue(v) {
    if (typeof v == 'number' && isFinite(v) && v !== (v | 0)) return '#' + ${AS_PARTS};
    if (typeof v == 'string') return '$' + asHex(v.split('').map((it) => it.charCodeAt(0)));
    if (typeof v != 'object' || v === null) return typeof v == 'function' ? 'function' : '' + v;
    var parts = [];
    if (!Array.isArray(v) && !v.buffer) return '{' + Object.keys(v).sort().map((key) => key + ':' + showValue(v[key])).join() + '}';
    for (var i = 0; i < v.length; i++) parts.push(v.buffer || i in v ? showValue(v[i]) : 'empty');
    return (v.buffer ? 'typed[' : '[') + parts.join() + ']';
  }
  function withGaps(list, at, more) {
    list[list.length + more] = 0;
    delete list[list.length - 1];
    delete list[at];
    return list;
  }
  function tryCall(n, a, b, c, d) {
    var result;
    try { result = showValue(global.calls[n](a, b, c, d)); } catch (e) { result = 'throws'; }
    print(result);
  };`;

/** Node 20 lacks it. */
const GROUP_BY = `Object.groupBy ??= (items, keyOf) =>
  items.reduce((groups, it) => ((groups[keyOf(it)] ??= []).push(it), groups), {});`;

const readable = (line = 'nothing'): string =>
  line
    .replace(/#(\[.*?\])/g, (_, parts) => `${numberOf(JSON.parse(parts))}`)
    .replace(/\$(\w*)/g, (_, hex) => JSON.stringify(Buffer.from(hex, 'hex').toString('latin1')));

const NUMBER = /-?\d+(\.\d+)?(e[-+]\d+)?/g;

function isClose(got: string, wanted: string): boolean {
  const [ours, theirs] = [got, wanted].map((it) => (it.match(NUMBER) ?? []).map(Number));
  return (
    got.replace(NUMBER, '') === wanted.replace(NUMBER, '') &&
    ours.every((it, at) => Math.abs(it - theirs[at]) <= 1e-13 * Math.abs(theirs[at]))
  );
}

interface Comparison {
  uses: { expression: string; args: fc.Arbitrary<string>[]; isRough?: boolean }[];
  count: number;
  seed: number;
  /** Calls to a run: no more than fit in the Pico's Storage, and take a few of its seconds. */
  batch?: number;
  /** Calls that match are left out. */
  without?: RegExp;
}

const builds = new Map<string, string>();

/** A line for each call that gave something else, with at most two for one expression. */
export async function differences(
  run,
  { uses, count, seed, batch: size = Infinity, without }: Comparison,
): Promise<string[]> {
  // The build has to see that there may be empty slots, since the arguments are made outside it.
  const source = `global.empty = (n) => Array(n);global.calls = [${uses.map((it) => `(a, b, c, d) => ${it.expression}`).join()}];`;
  const isOnNode = run === printedOnNode;
  if (!isOnNode && !builds.has(source)) builds.set(source, toEspruino(source));
  const built = isOnNode ? polyfilled(source) : builds.get(source);
  const calls = uses.flatMap((use, n) =>
    [...new Set(fc.sample(fc.tuple(...use.args), { numRuns: count, seed: seed + n }).map(String))]
      .filter((args) => !without?.test(use.expression + args))
      .map((args) => ({ use, args, code: `tryCall(${n}${args && ','}${args});` })),
  );
  const found = new Map<unknown, string[]>();
  for (let from = 0; from < calls.length; from += size) {
    const batch = calls.slice(from, from + size);
    const script = `${batch.map((it) => it.code).join('')}print('END');`;
    const wanted = await printedOnNode(HARNESS + GROUP_BY + source + script);
    const got = await run(HARNESS + built + (isOnNode ? script : escaped(script)));
    batch.forEach(({ use, args }, at) => {
      const [ours, theirs] = [got[at], wanted[at]].map(readable);
      if (ours === theirs || (use.isRough && isClose(ours, theirs))) return;
      const line = `${use.expression} with ${args} gave ${ours}, not ${theirs}`;
      found.set(use, [...(found.get(use) ?? []), line].slice(0, 2));
    });
  }
  return [...found.values()].flat();
}
