// Turns what a person wrote into what the format spells, and remembers where each value stood.
import type { Node } from 'jsonc-parser';
import type { Path } from '../../../machines/game-host.ts';
import { quote } from '../../../tools/errors/printable.ts';
import type { Report } from '../../../tools/text/report.ts';
import type { Shape } from './shape.ts';
import { either, nearestWord, sameWord } from './spelling.ts';

interface Origin {
  node: Node;
  shape: Shape;
  /** Such as `gameState.snake[2]`; empty for the whole file. */
  label: string;
}

/** What to do about a key that is not even close to a known one. */
export type Strays = 'refuse' | 'warn';

const NUMBER = /^[+-]?\d+(\.\d+)?$/;
/** A key that resembles one already given must do so closely to count as a slip. */
const CLOSE_LIKENESS = 0.75;

function tidyScalar(value: unknown, shape: Shape): unknown {
  const text = String(value).trim().normalize();
  if (text === '') return undefined;
  if (shape.type === 'string') return sameWord(text, (shape.enum ?? []) as string[]) ?? text;
  if (shape.type === 'boolean') return /^(true|false)$/i.test(text) ? /^t/i.test(text) : value;
  // Adding zero turns −0 into 0.
  return NUMBER.test(text) ? Number(text) + 0 : value;
}

/** The original game's template writes an empty list as [{}]. */
export const isBlank = ({ type, value, children }: Node): boolean =>
  type === 'object'
    ? children!.every((pair) => pair.children![1].type === 'null')
    : type === 'null' || (type === 'string' && !(value as string).trim());

export const labelOf = (parent: string, key: string): string => (parent ? `${parent}.${key}` : key);

export class Tidier {
  private readonly origins = new Map<string, Origin>();

  constructor(
    private readonly report: Report,
    private readonly strays: Strays,
  ) {}

  originOf(path: Path): Origin | undefined {
    return this.origins.get(path.join('/'));
  }

  /** Null and blank text come out as undefined. What cannot be tidied is left for the schema to refuse. */
  tidy(origin: Origin, path: Path = []): unknown {
    const { node, shape } = origin;
    this.origins.set(path.join('/'), origin);
    if (node.type === 'null') return undefined;
    if (shape.items) return this.tidyList(origin, path);
    if (node.type === 'object') return shape.properties ? this.tidyObject(origin, path) : {};
    return node.type === 'array' ? [] : tidyScalar(node.value, shape);
  }

  private tidyList({ node, shape, label }: Origin, path: Path): unknown[] {
    const values: unknown[] = [];
    // A lone entry is a list of one.
    for (const [index, child] of (node.type === 'array' ? node.children! : [node]).entries()) {
      if (isBlank(child)) continue;
      const entry = { node: child, shape: shape.items!, label: `${label}[${index}]` };
      values.push(this.tidy(entry, [...path, values.length]));
    }
    return values;
  }

  private tidyObject(origin: Origin, path: Path): Record<string, unknown> {
    const shapes = origin.shape.properties!;
    const known = Object.keys(shapes);
    const pairs = origin.node.children!.map(({ children }) => children!);
    const keys = pairs.map(([name]) => sameWord(name.value as string, known));
    const absent = known.filter((key) => !keys.includes(key));
    const values: Record<string, unknown> = {};

    for (const [index, [name, node]] of pairs.entries()) {
      const key = keys[index] ?? this.guessKey(name, known, absent);
      if (key === undefined) continue;
      const label = labelOf(origin.label, key);
      const value = this.tidy({ node, shape: shapes[key], label }, [...path, key]);
      if (key in values && JSON.stringify(values[key]) !== JSON.stringify(value)) {
        this.report.fail(name.offset, `${label} is given twice, with different values. Keep one.`);
      }
      if (value !== undefined) values[key] = value;
    }
    return values;
  }

  /** Reports an unknown key. A slip is read as the key that was meant, so that it is one mistake. */
  private guessKey(name: Node, known: string[], absent: string[]): string | undefined {
    const written = name.value as string;
    const meant = nearestWord(written, absent);
    const near = meant ?? nearestWord(written, known, CLOSE_LIKENESS);
    const unknown = `The key ${quote(written)} is unknown`;
    const fix = `Remove it, or use ${either(known.filter((key) => key !== '$schema'))}.`;
    if (near) this.report.fail(name.offset, `${unknown}. Did you mean "${near}"?`);
    else if (this.strays === 'refuse') this.report.fail(name.offset, `${unknown}. ${fix}`);
    else this.report.warn(name.offset, `${unknown}, and is ignored. ${fix}`);
    return meant;
  }
}
