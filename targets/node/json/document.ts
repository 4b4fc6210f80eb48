// The forgiving reader behind level and config files: parse, tidy, then validate.
import type { Node } from 'jsonc-parser';
import type { ZodType } from 'zod';
import type { Checked, Draft, Path } from '../../../machines/game-host.ts';
import { printable, quote } from '../../../tools/errors/printable.ts';
import { UserError } from '../../../tools/errors/user-error.ts';
import { parseJson } from '../../../tools/text/json.ts';
import type { Report } from '../../../tools/text/report.ts';
import { LARGEST_JSON_BYTES } from '../read-bytes.ts';
import { decodeText } from '../text-file.ts';
import { choicesOf, shapeOf, wanted, type Shape } from './shape.ts';
import { nearestWord } from './spelling.ts';
import { isBlank, labelOf, Tidier, type Strays } from './tidy.ts';

/** Short names, such as those of pins, are all alike: a guess would mislead. */
const SHORTEST_GUESS = 4;

function found({ type, value, children }: Node): string {
  if (type === 'array') {
    return children!.every(isBlank) ? 'an empty list' : `a list of ${children!.length}`;
  }
  if (type === 'object') return 'an object';
  return type === 'string' ? quote(value as string) : String(value);
}

function fixFor(shape: Shape, written: unknown): string {
  const isWord = typeof written === 'string' && written.length >= SHORTEST_GUESS;
  const meant = isWord && nearestWord(written, choicesOf(shape));
  return `${meant ? `Did you mean "${meant}"? ` : ''}Give ${wanted(shape)}.`;
}

function erase(holder: unknown, [key, ...rest]: Path): void {
  const parts = holder as Record<PropertyKey, unknown> | undefined;
  if (rest.length) erase(parts?.[key], rest);
  else if (parts) parts[key] = undefined;
}

export class JsonDocument<T> implements Checked<T> {
  readonly draft: Draft<T>;
  private readonly report: Report;
  private readonly tidier: Tidier;

  constructor(bytes: Uint8Array, fileName: string, schema: ZodType<T>, strays: Strays) {
    const name = printable(fileName);
    if (bytes.length > LARGEST_JSON_BYTES) {
      throw new UserError(
        `${name} is larger than the limit of ${LARGEST_JSON_BYTES / 2 ** 20} MB. ` +
          'Check that it is the file you meant.',
      );
    }
    const { root, report } = parseJson(decodeText(bytes, name), name);
    this.report = report;
    this.tidier = new Tidier(report, strays);
    const holder = { value: this.tidier.tidy({ node: root, shape: shapeOf(schema), label: '' }) };
    const issues = schema.safeParse(holder.value).error?.issues ?? [];
    // One value can break several rules, and one message covers them all.
    for (const path of new Map(issues.map(({ path }) => [path.join('/'), path])).values()) {
      this.refuse(path);
      erase(holder, ['value', ...path]);
    }
    this.draft = (holder.value ?? {}) as Draft<T>;
  }

  fail(path: Path, complaint: string): void {
    this.report.fail(...this.finding(path, complaint));
  }

  warn(path: Path, complaint: string): void {
    this.report.warn(...this.finding(path, complaint));
  }

  placeOf(path: Path): string {
    return this.report.placeOf(this.tidier.originOf(path)!.node.offset);
  }

  /** Throws a UserError that lists the mistakes, if there were any. */
  conclude(): { value: T; warnings: string[] } {
    return { warnings: this.report.conclude(), value: this.draft as T };
  }

  private finding(path: Path, complaint: string): [offset: number, message: string] {
    const { node, label } = this.tidier.originOf(path)!;
    return [node.offset, `${label || 'The whole file'} ${complaint}`];
  }

  private refuse(path: Path): void {
    const origin = this.tidier.originOf(path);
    if (origin) {
      return this.fail(
        path,
        `is ${found(origin.node)}. ${fixFor(origin.shape, origin.node.value)}`,
      );
    }
    const key = String(path.at(-1));
    const { node, shape, label } = this.tidier.originOf(path.slice(0, -1))!;
    const what = wanted(shape.properties![key]);
    this.report.fail(node.offset, `${labelOf(label, key)} is missing. Give ${what}.`);
  }
}
