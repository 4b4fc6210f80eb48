// Replays a path with one value changed, to see which comparisons that value reaches and what they want.
import type { Path } from '../../../tools/explorer/subject.ts';
import {
  isKeyOf,
  isLookUp,
  isPrimitive,
  valuesFor,
  type Operation,
  type Operations,
  type Side,
} from './operands.ts';
import { OTHER_TEXT, type Kind, type Slot } from './slot.ts';
import { solve } from './solve.ts';
import type { Range, Spot } from './spots.ts';
import { variantsOf } from './variants.ts';
import { SPY } from './watch.ts';

const FAR = 1000;
const LENGTHS: Range = { min: 0, max: 300, step: 1 };
/** The times that one comparison is solved for one slot. What it compares with may have changed. */
const MOST_SOLVINGS = 3;

/** What a replay did in its last step. It has no operations if it did not get that far. */
export interface Outcome {
  operations: Operations;
  hasFailed: boolean;
  /** How many values in the context are `undefined` or NaN. */
  gaps: number;
}

/** What experiments share. */
export interface Bench {
  replay(path: Path): Outcome;
  /** Notes that an operand is the slot's value itself. */
  link(site: number, side: Side, slot: Slot): void;
  /** Gives how many times this has now been counted for the slot. */
  count(slot: Slot, what: string): number;
}

/** One run of a site. */
interface Place {
  site: number;
  nth: number;
}

const isKind = (name: unknown): name is Kind =>
  name === 'number' || name === 'string' || name === 'boolean' || name === 'object';

const hasGap = ({ relation, operands }: Operation): boolean =>
  relation !== 'call' &&
  operands.some((it) => Number.isNaN(it) || (it === undefined && relation !== '=='));

/** Whether a machine must expect this value, given what its code does with the slot. */
function isReal(
  slot: Slot,
  value: unknown,
  { relation, operands }: Operation,
  side: Side,
): boolean {
  if (relation === 'part') return false;
  if (!slot.isDeclared) return typeof value === 'string' && value !== '';
  const other = operands[1 - side];
  if (typeof value !== 'number' || typeof other !== 'number') return true;
  // Most numbers are counts and amounts, unless the code shows that it thinks otherwise.
  return (value >= 0 || other < 0) && (Number.isInteger(value) || !Number.isInteger(other));
}

/** Of the values that an operation wants on the slot's side, gives those that the slot can hold. */
export function offer(
  slot: Slot,
  operation: Operation,
  side: Side,
  values = valuesFor(operation, side),
): unknown[] {
  const kind = typeof values[0];
  if (kind !== 'object' && isKind(kind)) slot.decide(kind);
  slot.isKey ||= isLookUp(operation) && operation.relation !== 'has';
  const wantsNumbers = slot.has('number') && !slot.has('string');
  const fitting = values
    .map((value) => (wantsNumbers && typeof value === 'string' ? parseFloat(value) : value))
    .filter((value) => slot.takes(value));
  for (const value of fitting) if (isReal(slot, value, operation, side)) slot.vouchFor(value);
  return fitting;
}

export class Experiment {
  readonly #outcomes = new Map<string | undefined, Outcome>();

  constructor(
    private readonly bench: Bench,
    private readonly spot: Spot,
    private readonly before: Outcome,
  ) {
    this.#outcomes.set(JSON.stringify(spot.value), before);
  }

  run(): void {
    const { slot, value, source } = this.spot;
    if (slot.isUndecided) this.#outcomeOf(SPY);
    // XState's types do not say whether the input as a whole may be left out.
    const mayLack = slot.parent ? !slot.isDeclared && slot.parent.has('object') : source.canLack;
    if (mayLack && slot.isOptional !== false) this.#tryWithout();
    // If the spy has shown that the value is of the wrong kind, the right kind gets its turn later.
    if (!slot.isUndecided && !slot.formFor(value)) return;
    const changes = this.#changes();
    for (const [site, operations] of this.before.operations)
      for (const nth of operations.keys())
        if (operations[nth].relation !== 'call')
          changes.some((other) => this.#study({ site, nth }, other));
  }

  #outcomeOf(value: unknown): Outcome {
    const key = JSON.stringify(value);
    if (!this.#outcomes.has(key)) this.#outcomes.set(key, this.bench.replay(this.spot.with(value)));
    return this.#outcomes.get(key)!;
  }

  #operationAt({ site, nth }: Place, value: unknown): Operation | undefined {
    return this.#outcomeOf(value).operations.get(site)?.[nth];
  }

  #tryWithout(): void {
    const { slot } = this.spot;
    const { before } = this;
    const after = this.#outcomeOf(undefined);
    const gapsIn = ({ operations, gaps }: Outcome): number =>
      gaps + [...operations.values()].flat().filter(hasGap).length;
    const copes = !after.hasFailed && gapsIn(after) <= gapsIn(before);
    // Where both fail, the cause may be another.
    if (copes === slot.isOptional || (after.hasFailed && before.hasFailed)) return;
    slot.isOptional = copes;
    slot.knowledge.version++;
  }

  /** Near ones first, since they are likelier to take the same way. */
  #changes(): unknown[] {
    const { slot, value, source } = this.spot;
    if (source.range) {
      const { min, max, step } = source.range;
      const [x, stride] = [value as number, step * Math.ceil((max - min) / 64 / step)];
      const near = [x + stride, x - stride].map((it) => +it.toPrecision(12));
      return [...near, max, min].filter((it) => it >= min && it <= max && it !== x);
    }
    if (slot.has('unknown')) return [value === 2 ? 3 : 2, FAR, 'text'];
    if (typeof value === 'number' && slot.has('number'))
      return [value + 1, value + FAR, ...(value > 0 ? [value - 1] : [])];
    if (typeof value === 'string' && slot.has('string')) return [`${value}x`, `x${value}`, '7'];
    const form = slot.formFor(value);
    return form?.kind === 'list' && form.rest ? [this.#ofLength((value as []).length + 1)] : [];
  }

  #ofLength(length: number): unknown {
    const { slot, value } = this.spot;
    if (typeof value === 'string') return value.padEnd(length, '1').slice(0, length);
    const { items, rest } = slot.formFor(value) as { items: Slot[]; rest: Slot };
    const [list, [usual]] = [value as unknown[], variantsOf(rest)];
    return Array.from({ length: Math.max(length, items.length) }, (_, at) => list[at] ?? usual);
  }

  /** Gives whether the change reached the place. */
  #study(place: Place, other: unknown): boolean {
    const { slot, value } = this.spot;
    const [was, now] = [this.#operationAt(place, value)!, this.#operationAt(place, other)];
    if (!now) return false;
    const side = ([0, 1] as const).find((each) => {
      const [a, b] = [was.operands[each], now.operands[each]];
      if (isPrimitive(a) && isPrimitive(b)) return !Object.is(a, b);
      return Array.isArray(a) && Array.isArray(b) && b.includes(other) && !a.includes(other);
    });
    if (side === undefined) return false;
    const [own, opposite] = [now.operands[side], now.operands[1 - side]];
    if (Array.isArray(other) && was.operands[side] === undefined) this.#keep(place, [other]);
    else if (own === typeof other && isKind(opposite)) slot.decide(opposite);
    else if (own === other || Array.isArray(own)) {
      if (own === other) this.bench.link(place.site, side, slot);
      this.#keep(place, offer(slot, was, side));
      // Code that asks whether it knows some text must expect text that it does not.
      const isAsked = was.relation === '==' || isKeyOf(was, side);
      if (slot.isDeclared && typeof value === 'string' && isAsked) slot.vouchFor(OTHER_TEXT);
    } else if (typeof own === 'string') this.#keep(place, offer(slot, was, side));
    else if (typeof own === 'number') return this.#derived(place, other, side);
    else return false;
    return true;
  }

  /** The operand is a number that is worked out from the value. */
  #derived(place: Place, other: unknown, side: Side): boolean {
    const { slot, value, source } = this.spot;
    const [was, now] = [this.#operationAt(place, value)!, this.#operationAt(place, other)!];
    if (typeof other === 'number') slot.decide('number');
    if (typeof other === 'string' && now.operands[side] === +other) {
      this.#keep(place, offer(slot, was, side, valuesFor(now, side).map(String)));
      return true;
    }
    if (this.bench.count(slot, `${place.site}`) > MOST_SOLVINGS) return true;
    const isNumber = typeof value === 'number' && typeof other === 'number';
    const valueAt = (x: number): unknown => (isNumber ? x : this.#ofLength(x));
    const operandsAt = (x: number): unknown[] =>
      this.#operationAt(place, valueAt(x))?.operands ?? [];
    if (!isNumber && !slot.has('list') && !slot.has('string')) return true;
    const known = [value, other].map((it) => (isNumber ? it : (it as []).length) as number);

    let solved: number[];
    if (isLookUp(was)) {
      const [from, to] = [was, now].map(({ operands }) => operands[side] as number);
      const xOf = (key: unknown): number =>
        known[0] + ((+key! - from) * (known[1] - known[0])) / (to - from);
      const step = source.range?.step ?? 1;
      solved = valuesFor(was, side)
        .map((key) => +(Math.round(xOf(key) / step) * step).toPrecision(12))
        .filter((x) => isNumber && operandsAt(x).length);
    } else {
      const gapAt = (x: number): number => {
        const [left, right] = operandsAt(x);
        return typeof left === 'number' && typeof right === 'number' ? left - right : NaN;
      };
      const whole = { min: -Infinity, max: Infinity, step: 1 };
      solved = solve(gapAt, known, isNumber ? (source.range ?? whole) : LENGTHS);
      // It may well be a share of something.
      if (isNumber && !source.range && solved.length === 2 && solved[0] === 0)
        solved.push(...solve(gapAt, solved, { min: 0, max: 1, step: 0.01 }));
    }
    const values = solved.map(valueAt);
    this.#keep(place, slot.has('list') ? values : offer(slot, was, side, values));
    return true;
  }

  #keep({ site }: Place, values: unknown[]): void {
    const { slot, source } = this.spot;
    const { found, range } = source;
    for (const value of values) {
      if (range && !((value as number) >= range.min && (value as number) <= range.max)) continue;
      slot.add(value);
      // One way of getting there is enough for each value.
      if (this.bench.count(slot, `${site} ${JSON.stringify(value)}`) > 1) continue;
      if (found.add(this.spot.wholeWith(value), site)) slot.knowledge.version++;
    }
  }
}
