// The functions inside one compiled machine. Equal ones are merged, unused ones are dropped, and
// runs of statements that repeat get a function of their own.
import { withoutLocations } from '../locations/comments.ts';
import type { Chart } from './chart.ts';
import { mentions } from './facts.ts';
import { REFERENCE, reference as referenceTo, fillPlaceholders } from './placeholders.ts';
import { shareRuns } from './share.ts';

/** Espruino searches a scope name by name, so a large chart keeps its functions in short lists. */
const LIST_LENGTH = 16;
const MOST_NAMES = 48;

interface Entry {
  label: string;
  body: string;
  /** Its identity tells the state, so it must not be merged with an equal one. */
  distinct: boolean;
}

export class Functions {
  readonly #entries: Entry[] = [];
  readonly #byKey = new Map<string, string>();
  readonly #unwritten: (() => void)[] = [];

  constructor(readonly chart: Chart) {}

  /** A reference to the function `($e) => { … }`, whose body is written later, and only once. */
  refer(key: string, label: string, write: () => string, distinct = false): string {
    let reference = this.#byKey.get(key);
    if (!reference) {
      const entry = { label, body: '', distinct };
      reference = referenceTo(this.#entries.push(entry) - 1);
      this.#byKey.set(key, reference);
      this.#unwritten.push(() => (entry.body = write()));
    }
    return reference;
  }

  /** Writes every function that has been referred to, and those that they refer to. */
  writeAll(): void {
    for (let write; (write = this.#unwritten.shift());) write();
  }

  /** The declarations of the functions that `main` needs, followed by `main`. */
  render(main: string): string {
    this.writeAll();
    const root: Entry = { label: 'main', body: main, distinct: true };
    while (this.#mergeEqual(root));
    this.#share(root);

    const used = this.#usedBy(root);
    const inLists = used.length > MOST_NAMES;
    const nameOf = (entry: Entry): string => {
      const at = used.indexOf(entry);
      if (inLists) return `$list${Math.floor(at / LIST_LENGTH)}[${at % LIST_LENGTH}]`;
      return `$${entry.label.replace(/\W+/g, '_')}_${at}`;
    };
    const finish = (code: string): string =>
      fillPlaceholders(code, (id) => nameOf(this.#entries[id]));
    const arrow = ({ body }: Entry): string =>
      `(${mentions(body, '$e') ? '$e' : ''}) => {\n${finish(body)}}`;

    const declarations: string[] = [];
    for (let at = 0; at < used.length; at += inLists ? LIST_LENGTH : 1) {
      declarations.push(
        inLists
          ? `const $list${at / LIST_LENGTH} = [${used
              .slice(at, at + LIST_LENGTH)
              .map(arrow)
              .join(', ')}];\n`
          : `const ${nameOf(used[at])} = ${arrow(used[at])};\n`,
      );
    }
    return declarations.join('') + finish(root.body);
  }

  #usedBy(root: Entry): Entry[] {
    const used = new Set([root]);
    for (const { body } of used) {
      for (const [, id] of body.matchAll(REFERENCE)) used.add(this.#entries[+id]);
    }
    return [...used].slice(1);
  }

  /** Also drops a function that only calls another. */
  #mergeEqual(root: Entry): boolean {
    const used = this.#usedBy(root);
    const firstWithBody = new Map<string, string>();
    const renamed = new Map<string, string>();
    for (const entry of used.filter(({ distinct }) => !distinct)) {
      const reference = referenceTo(this.#entries.indexOf(entry));
      const callee = /^(?:return )?(\0\d+\0)\(\$e\);\n$/.exec(entry.body)?.[1];
      const twin = callee ?? firstWithBody.get(withoutLocations(entry.body));
      if (twin) renamed.set(reference, twin);
      else firstWithBody.set(withoutLocations(entry.body), reference);
    }
    for (const entry of [root, ...used]) {
      entry.body = entry.body.replace(
        REFERENCE,
        (reference) => renamed.get(reference) ?? reference,
      );
    }
    return renamed.size > 0;
  }

  #share(root: Entry): void {
    const entries = [root, ...this.#usedBy(root)];
    const bodies = shareRuns(
      entries.map(({ body }) => body),
      this.chart.hasRoom,
      () => referenceTo(this.#entries.push({ label: 'shared', body: '', distinct: false }) - 1),
    );
    const added = this.#entries.slice(this.#entries.length + entries.length - bodies.length);
    [...entries, ...added].forEach((entry, at) => (entry.body = bodies[at]));
  }
}
