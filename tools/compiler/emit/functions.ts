// The functions inside one compiled machine. Equal ones are merged, unused ones are dropped, and
// runs of statements that repeat get a function of their own.
import * as t from '@babel/types';
import { copy, id, isMovable, js, keyOf, statements } from '../build.ts';
import type { Chart } from './chart.ts';
import { mentions } from './effects.ts';
import { shareRuns } from './share.ts';
import { remembered } from '../remembered.ts';
import { nodesIn } from '../espruino/babel.ts';
import { withReached } from '../reached.ts';

/** Espruino searches a scope name by name, so a large chart keeps its functions in short lists. */
const LIST_LENGTH = 16;
const MOST_NAMES = 48;

interface Entry {
  label: string;
  /** Provisional. */
  name: string;
  /** Stands wherever the function is used. It takes the name of a twin that replaces the function. */
  reference: t.Identifier;
  body: t.Statement[];
  /** Its identity tells the state, so it must not be merged with an equal one. */
  distinct: boolean;
}

/** The function to which a body does no more than pass the event. */
function soleCallee([only, ...others]: t.Statement[]): t.Node | undefined {
  if (!only || others.length || isMovable(only)) return undefined;
  const call = t.isReturnStatement(only)
    ? only.argument
    : t.isExpressionStatement(only) && only.expression;
  const passesEvent = call && t.isCallExpression(call) && keyOf(call.arguments) === keyOf([js`$e`]);
  return passesEvent ? call.callee : undefined;
}

export const handler = (body: t.Statement[]): t.ArrowFunctionExpression =>
  t.arrowFunctionExpression(mentions(body, '$e') ? [id('$e')] : [], t.blockStatement(body));

export class Functions {
  /** By their provisional names. */
  readonly #entries = new Map<string, Entry>();
  readonly #byKey = new Map<string, t.Identifier>();
  readonly #unwritten: (() => void)[] = [];

  constructor(readonly chart: Chart) {}

  /** A reference to the function `($e) => { … }`, whose body is written later, and only once. */
  refer(key: string, label: string, write: () => t.Statement[], distinct = false): t.Identifier {
    return remembered(this.#byKey, key, () => {
      const entry = this.#add(label, [], distinct);
      this.#unwritten.push(() => (entry.body = write()));
      return entry.reference;
    });
  }

  /** Writes every function that has been referred to, and those that they refer to. */
  writeAll(): void {
    for (let write; (write = this.#unwritten.shift());) write();
  }

  /** The declarations of the functions that `main` needs, followed by `main`. */
  link(main: t.Statement[], hasRoom = this.chart.facts.hasRoom): t.Statement[] {
    this.writeAll();
    while (this.#mergeEqual(main));
    shareRuns(
      [main, ...this.#usedBy(main).map(({ body }) => body)],
      hasRoom,
      (body) => this.#add('shared', body, false).reference,
    );

    const used = this.#usedBy(main);
    const inLists = used.length > MOST_NAMES;
    const listAt = (at: number): t.Identifier => id(`$list${Math.floor(at / LIST_LENGTH)}`);
    const names = used.map(({ label }, at) =>
      inLists ? js`${listAt(at)}[${at % LIST_LENGTH}]` : id(`$${label.replace(/\W+/g, '_')}_${at}`),
    );
    const arrows = used.map(({ body }) => handler(body));
    const declarations = arrows.flatMap((arrow, at) => {
      if (!inLists) return statements`const ${names[at]} = ${arrow};`;
      if (at % LIST_LENGTH) return [];
      return statements`const ${listAt(at)} = [${arrows.slice(at, at + LIST_LENGTH)}];`;
    });
    return [...declarations, ...main].map((statement) =>
      copy(statement, (node) => {
        const entry = this.#entryOf(node);
        return entry && names[used.indexOf(entry)];
      }),
    );
  }

  #add(label: string, body: t.Statement[], distinct: boolean): Entry {
    const name = `$function${this.#entries.size}`;
    const entry = { label, name, reference: id(name), body, distinct };
    this.#entries.set(name, entry);
    return entry;
  }

  #entryOf(node: t.Node | undefined): Entry | undefined {
    return t.isIdentifier(node) ? this.#entries.get(node.name) : undefined;
  }

  #usedBy(main: t.Statement[]): Entry[] {
    const calledIn = (body: t.Statement[]): Entry[] =>
      body.flatMap((it) => nodesIn(it, t.isIdentifier)).flatMap((it) => this.#entryOf(it) ?? []);
    return [...withReached(calledIn(main), ({ body }) => calledIn(body))];
  }

  /** Also drops a function that only calls another. */
  #mergeEqual(main: t.Statement[]): boolean {
    const firstWithBody = new Map<string, Entry>();
    const twins = new Map<Entry | undefined, Entry>();
    for (const entry of this.#usedBy(main).filter(({ distinct }) => !distinct)) {
      const key = keyOf(entry.body);
      const twin = this.#entryOf(soleCallee(entry.body)) ?? firstWithBody.get(key);
      if (twin) twins.set(entry, twin);
      else firstWithBody.set(key, entry);
    }
    for (const { reference } of this.#entries.values()) {
      reference.name = twins.get(this.#entryOf(reference))?.name ?? reference.name;
    }
    return twins.size > 0;
  }
}
