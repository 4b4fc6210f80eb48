// Matches the patterns that Espruino cannot. It backtracks on a list, since the stack is small.

export enum Op {
  /** Goes on, and jumps only if that fails. */
  FORK,
  JUMP,
  SAVE,
  FORGET,
  /** Fails unless the place has changed since it was saved. */
  MOVED,
  /** `^`, `$`, `\b` or `\B`. */
  EDGE,
  /** What a group matched. */
  AGAIN,
  AHEAD,
  NOT_AHEAD,
}

/** A string holds the first and last character of each range that may come next. */
export type Instruction = string | [Op, number | Instruction[]];
/** Where each group starts and ends. Group 0 is the whole match. */
type Slots = (number | undefined)[];

function isInRanges(ranges: string, code: number): boolean {
  let index = 0;
  while (ranges.charCodeAt(index + 1) < code) index += 2;
  return ranges.charCodeAt(index) <= code;
}

function isEdge(kind: number, text: string, at: number, flags: string): boolean {
  const sides = [at ? text.charAt(at - 1) : '', text.charAt(at)];
  if (kind > 1) return (/\w/.test(sides[0]) !== /\w/.test(sides[1])) === (kind === 2);
  return !sides[kind] || (flags.includes('m') && /[\n\r]/.test(sides[kind]));
}

const captured = (text: string, slots: Slots, slot: number): string | undefined =>
  slots[slot + 1] === undefined ? undefined : text.slice(slots[slot], slots[slot + 1]);

function follow(
  steps: Instruction[],
  text: string,
  flags: string,
  at: number,
  slots: Slots,
): Slots | undefined {
  const untried: [number, number, Slots][] = [];
  const fold = (part: string): string => (flags.includes('i') ? part.toLowerCase() : part);
  for (let next = 0; next < steps.length;) {
    const step = steps[next++];
    let isGood: unknown = true;
    if (typeof step === 'string') isGood = isInRanges(step, text.charCodeAt(at++));
    else {
      const op = step[0];
      const value = step[1] as number;
      if (op === Op.FORK) untried.push([next + value, at, slots]);
      else if (op === Op.JUMP) next += value;
      else if (op < Op.MOVED) (slots = slots.slice())[value] = op === Op.SAVE ? at : undefined;
      else if (op === Op.MOVED) isGood = slots[value] !== at;
      else if (op === Op.EDGE) isGood = isEdge(value, text, at, flags);
      else if (op === Op.AGAIN) {
        const part = captured(text, slots, value) ?? '';
        isGood = fold(text.substr(at, part.length)) === fold(part);
        at += part.length;
      } else {
        const found = follow(step[1] as Instruction[], text, flags, at, slots);
        isGood = !found === (op === Op.NOT_AHEAD);
        slots = found ?? slots;
      }
    }
    if (!isGood) {
      if (!untried.length) return undefined;
      [next, at, slots] = untried.pop()!;
    }
  }
  (slots = slots.slice())[1] = at;
  return slots;
}

export class PolyfillRegExp {
  lastIndex = 0;

  constructor(
    readonly source: string,
    readonly flags: string,
    readonly compiled: [groups: number, steps: Instruction[]],
  ) {}

  exec(input: string): (string | undefined)[] | null {
    const text = `${input}`;
    const isGlobal = this.flags.includes('g');
    for (let index = isGlobal ? this.lastIndex : 0; index <= text.length; index++) {
      const slots = follow(this.compiled[1], text, this.flags, index, [index]);
      if (!slots) continue;
      const found = [] as unknown as (string | undefined)[] & { index: number; input: string };
      while (found.length < this.compiled[0]) found.push(captured(text, slots, found.length * 2));
      found.index = index;
      found.input = text;
      this.lastIndex = isGlobal ? slots[1]! : 0;
      return found;
    }
    this.lastIndex = 0;
    return null;
  }

  test(input: string): boolean {
    return !!this.exec(input);
  }
}
