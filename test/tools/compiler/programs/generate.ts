// Makes a program from a seed, by filling in forms.
import { IMMUTABLE } from './forms/immutable.ts';
import { LIBRARY } from './forms/library.ts';
import { OPERATORS } from './forms/operators.ts';
import { DECLARATIONS, STATEMENTS } from './forms/statements.ts';
import { WITH_LOOSE_TYPES } from './forms/types.ts';
import { ENDS, KINDS, TYPED_ARRAYS } from './kinds.ts';
import { observe } from './observe.ts';
import type { Piece, Program } from './program.ts';

const MARK = /(@[A-Z]|\$[A-Z]|\b_[a-zA-Z]\b(?:[:~][A-Z])?|\^\^|=>|;|\) \{)/;
const CHOICE = /(?<!\$)\{\{(\S.*?)\}\}/g;
/** The kinds that untyped code swaps for one another. */
const MIXED = 'NISKBU';

const FORMS = Object.fromEntries(
  Object.keys(KINDS).map((kind) => [
    kind,
    [...(OPERATORS[kind] ?? []), ...(LIBRARY[kind] ?? []), ...(ENDS[kind] ?? [])],
  ]),
);

/** What a method is called on has to have it, and engines read odd text as a date as they like. */
const mustBeExact = (before: string, after: string): boolean =>
  /^\.\w/.test(after) || before.endsWith('new Date(');

/** Numbers from 0 up to 1. Seeds that are neighbours give unrelated ones. */
function dice(seed: number): () => number {
  let count = 0;
  const mix = (n) => Math.imul(n ^ (n >>> 15), 0x2c1b3c6d);
  return () => (mix(mix(mix(mix(seed + 1)) + ++count)) >>> 0) / 2 ** 32;
}

function draft(seed: number, random: () => number): Program {
  const isTyped = seed % 2 === 0;
  const pick = (choices) => choices[Math.floor(random() * choices.length)];
  const given: Piece[] = [];
  const assigned = new Set<Piece>();
  let names = 0;

  function argument(kind: string): Piece {
    const variable = `given${given.length}`;
    // The build mends an empty typed array where it is made, so none comes from the driver.
    const value = pick(KINDS[kind].values.filter((it) => it !== 'new Typed(0)'));
    given.push({ kind, parts: [], variable, given: value, isAssigned: true });
    return given.at(-1)!;
  }

  function target(kind: string, scope: Piece[]): Piece {
    const known = [...scope, ...given].filter((it) => it.kind === kind && it.isAssigned);
    const chosen = known.length && random() < 0.8 ? pick(known) : argument(kind);
    assigned.add(chosen);
    return { ...chosen };
  }

  function end(kind: string, scope: Piece[]): Piece {
    const fits = (it) => it.kind === kind || (kind === 'N' && it.kind === 'I');
    const known = [...scope, ...scope, ...assigned].filter(
      (it) => fits(it) && (it.given || scope.includes(it)),
    );
    if (known.length && random() < 0.6) return { ...pick(known), isAssigned: false };
    const { values, type } = KINDS[kind];
    if (!values) return fill(kind, pick(ENDS[kind]), scope, 0);
    if (random() < 0.6) return { ...argument(kind), isAssigned: false };
    return { kind, parts: [pick(values) + ('NICSKBT'.includes(kind) ? '' : `« as ${type}»`)] };
  }

  function expression(kind: string, scope: Piece[], depth: number): Piece {
    if (kind === 'V' && depth > 0 && random() < 0.85)
      return expression(pick('NNNNSSSBBBUUALLWHTTOR'), scope, depth);
    const isEnd = depth <= 0 || !FORMS[kind].length || ('IK'.includes(kind) && random() < 0.7);
    return isEnd ? end(kind, scope) : fill(kind, pick(FORMS[kind]), scope, depth - 1);
  }

  function hole(kind: string, scope: Piece[], depth: number, isExact: boolean): Piece {
    if (kind === 'Z') return statements(1 + Math.floor(random() * 1.5), [...scope], depth - 1);
    const isMixed = !isTyped && !isExact && MIXED.includes(kind) && random() < 0.12;
    const piece = expression(isMixed ? pick('NSUUA') : kind, scope, random() < 0.5 ? 0 : depth);
    return { ...piece, isExact };
  }

  /** Adds the form's variables to `lasting`, if they outlive it. */
  function fill(kind: string, form: string, outer: Piece[], depth: number, lasting?): Piece {
    const number = names++;
    const words = form.replace(CHOICE, (_, all) => pick(all.split(' '))).split(MARK);
    const waiting: Piece[] = [];
    const declares: string[] = [];
    let scope = [...outer];
    const parts = words.map((word, at) => {
      if (at % 2 === 0) return word;
      if (word[0] === '$') return target(word[1], scope);
      if (word[0] === '@')
        return hole(word[1], scope, depth, mustBeExact(words[at - 1], words[at + 1]));
      if (word === '^^') return ((scope = [...outer]), '');
      if (word[0] !== '_') return (scope.push(...waiting.splice(0)), word);
      const [, letter, how, declared] = word;
      const variable = `${letter}_${number}`;
      if (!how) return variable;
      declares.push(variable);
      waiting.push({ kind: declared, parts: [], variable, isAssigned: how === ':' });
      return how === ':' ? `${variable}«: ${KINDS[declared].type}»` : variable;
    });
    lasting?.push(...scope.slice(outer.length));
    return { kind, parts, declares };
  }

  const shown = (value: Piece): Piece => ({ kind: 'z', parts: ['show(', value, ');'] });

  function statements(count: number, scope: Piece[], depth: number): Piece {
    const parts = Array.from({ length: count }, () => {
      const roll = random();
      if (roll < 0.2) return fill('z', pick(DECLARATIONS), scope, 1, scope);
      if (roll < 0.26 && depth >= 0) return fill('z', pick(WITH_LOOSE_TYPES), scope, depth);
      if (roll < 0.34 && depth >= 0) return fill('z', pick(IMMUTABLE), scope, depth);
      if (roll < 0.65 && depth >= 0) return fill('z', pick(STATEMENTS), scope, depth);
      return shown(expression('V', scope, depth > 0 ? 2 : 1));
    });
    return { kind: 'Z', parts };
  }

  const scope: Piece[] = [];
  const body = statements(3 + Math.floor(random() * 3), scope, 1);
  for (const it of [...scope, ...given.filter((it) => assigned.has(it))])
    if (!'MEDFQ'.includes(it.kind)) body.parts.push(shown({ ...it, isAssigned: false }));
  return { seed, isTyped, typedArray: pick(TYPED_ARRAYS), body };
}

/** Even seeds give TypeScript, and odd ones JavaScript. */
export function generate(seed: number): Program {
  const random = dice(seed);
  for (;;) {
    const program = draft(seed, random);
    if (observe(program)) return program;
  }
}
