// What instrumented code reports to. Every probe gives back its argument, and calls none of the user's code.
import type { Trace } from '../../../tools/explorer/subject.ts';

/** The name by which code finds `probes`. */
export const PROBES = '$$probes';

type Probe = (value?: unknown) => unknown;

/**
 * The right operand is a `key` of the left, an item that it `has`, a `part` at one end of it, or
 * where it is `split`. Of text and a `pattern`, either may be the left.
 */
export type Relation =
  | '=='
  | '<'
  | '<='
  | '>'
  | '>='
  | 'in'
  | 'key'
  | 'has'
  | 'part'
  | 'split'
  | 'pattern'
  | 'isArray'
  | 'call';

/** Hears the operands of a comparison or a look-up, and a `call`, which has none. `site` tells it from the others. */
export type Listener = (site: number, relation: Relation, left: unknown, right: unknown) => void;

/** A probe has this many branches: false and true, or the first keys of a table. */
const BRANCHES = 16;

/** Those of every program that has been instrumented. */
export const probes: Probe[] = [];
/** The code that each stands around. */
const texts: string[] = [];

interface Branch {
  id: number;
  hits: number;
  /** The nearest that it came to being taken, when it was not. */
  distance: number;
}

let touched: Branch[] = [];
let listener: Listener | undefined;
let onSum: ((value: unknown) => void) | undefined;
let margins: Trace['margins'] = new Map();
let isInRules = false;

const branchOf = (site: number, nth: number): Branch => ({
  id: site * BRANCHES + nth,
  hits: 0,
  distance: Infinity,
});

function hit(branch: Branch): void {
  if (!branch.hits++ && branch.distance === Infinity) touched.push(branch);
}

function miss(branch: Branch, distance: number): void {
  if (isInRules) return noteMargin(branch.id, distance);
  if (!(distance < branch.distance)) return;
  if (!branch.hits && branch.distance === Infinity) touched.push(branch);
  branch.distance = distance;
}

/** A test that is not of numbers is as near to its other outcome at one time as at another. */
function decide(isTrue: boolean, yes: Branch, no: Branch): void {
  hit(isTrue ? yes : no);
  if (isInRules) miss(isTrue ? no : yes, 1);
}

export function noteMargin(id: number | string, distance: number): void {
  if (distance < (margins.get(id) ?? Infinity)) margins.set(id, distance);
}

/** Keeps apart how near the tests in `work` came to going the other way. */
export function checkingRules(work: () => void): void {
  isInRules = true;
  margins = new Map();
  try {
    work();
  } finally {
    isInRules = false;
  }
}

function add(text: string, make: (site: number) => Probe): number {
  texts.push(text);
  return probes.push(make(probes.length)) - 1;
}

/** Counts whether a value is truthy, or with `isNullish` whether it is missing. */
export const addTest = (text: string, isNullish = false): number =>
  add(text, (site) => {
    const [no, yes] = [branchOf(site, 0), branchOf(site, 1)];
    return (value) => {
      decide(isNullish ? value === undefined || value === null : !!value, yes, no);
      return value;
    };
  });

/** Counts the calls of a function. */
export const addCall = (): number =>
  add('', (site) => {
    const branch = branchOf(site, 0);
    return () => {
      hit(branch);
      listener?.(site, 'call', undefined, undefined);
    };
  });

/** Tells what a variable is counted up or down to. */
export const addSum = (text: string): number => add(text, () => (value) => (onSum?.(value), value));

export function hearingSums(hear: (value: unknown) => void, work: () => void): void {
  onSum = hear;
  try {
    work();
  } finally {
    onSum = undefined;
  }
}

/** A left operand, which waits here for the right one. */
export interface Operand {
  site: number;
  value?: unknown;
}

export function addLeft(text: string): Operand {
  const left: Operand = { site: probes.length };
  add(text, () => (value) => (left.value = value));
  return left;
}

function holds(relation: Relation, gap: number): boolean {
  if (relation === '==') return gap === 0;
  if (gap === 0) return relation === '<=' || relation === '>=';
  return gap < 0 === (relation === '<' || relation === '<=');
}

export const addComparison = (text: string, left: Operand, relation: Relation): number =>
  add(text, (site) => {
    const [no, yes] = [branchOf(site, 0), branchOf(site, 1)];
    return (right) => {
      const { value } = left;
      if (typeof value === 'number' && typeof right === 'number') {
        const isTrue = holds(relation, value - right);
        hit(isTrue ? yes : no);
        miss(isTrue ? no : yes, Math.abs(value - right));
      } else if (relation === '==') decide(value === right, yes, no);
      listener?.(site, relation, value, right);
      return right;
    };
  });

/** With `countsKeys`, each of the first keys is a branch, since a table may stand for a `switch`. */
export const addLookUp = (
  text: string,
  left: Operand,
  relation: Relation,
  countsKeys = false,
): number =>
  add(text, (site) => {
    const branches = new Map<unknown, Branch>();
    return (key) => {
      if (countsKeys && typeof key !== 'object') {
        if (!branches.has(key) && branches.size < BRANCHES)
          branches.set(key, branchOf(site, branches.size));
        if (branches.has(key)) hit(branches.get(key)!);
      }
      listener?.(site, relation, left.value, key);
      return key;
    };
  });

/** What has run since the last call. */
export function takeTrace(): Trace {
  const trace: Trace = { hits: new Map(), distances: new Map(), margins };
  for (const branch of touched) {
    const { id, hits, distance } = branch;
    if (hits) trace.hits.set(id, hits);
    else trace.distances.set(id, distance);
    branch.hits = 0;
    branch.distance = Infinity;
  }
  touched = [];
  return trace;
}

export function listening<T>(hear: Listener, work: () => T): T {
  const before = listener;
  listener = before ? (...heard) => (before(...heard), hear(...heard)) : hear;
  try {
    return work();
  } finally {
    listener = before;
  }
}

/** V8 quotes code in some messages, such as "table[key] is not a function". */
export const withoutProbes = (message: string): string =>
  message.replace(/\$\$probes\[(\d+)\]\(\.\.\.\)/g, (_, site: string) => texts[+site]);
