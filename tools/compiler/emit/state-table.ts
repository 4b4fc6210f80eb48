// A function costs nine variables, so a large chart has none for each state. The state is a number,
// and for each type of event a column of numbers picks a case: the function that handles it there.
// Cases that differ only in whole numbers, such as their targets and delays, or in fixed objects,
// such as params, are one function.
import * as t from '@babel/types';
import { sizeOf } from '../espruino/babel.ts';
import { OTHER_ARRAY, UNSIGNED_ARRAY, WHOLE, type Kinds } from '../types/kinds.ts';
import { copy, id, js, keyOf, literal, quotedProperty, sequence, statements } from '../build.ts';
import type { Chart } from './chart.ts';
import { mentions } from './effects.ts';
import { handler } from './functions.ts';
import { remembered } from '../remembered.ts';

const FUNCTION_VARIABLES = 9;
const ARRAY_VARIABLES = 5;
const BYTES_IN_VARIABLE = 13;
/** In syntax nodes. A guard that fails skips a longer case sooner if that is in braces. */
const SHORT_CASE = 50;

/** What each state does, in the order of their numbers. */
type Column = t.Statement[][];
/** What a case can look up: a number, or the name of an object. */
type Constant = t.NumericLiteral | t.Identifier;

/** Undefined unless the statements run straight through, but for a guard round the last of them. */
function asExpression(body: t.Statement[]): t.Expression | undefined {
  const last = body.at(-1);
  const parts = body.slice(0, t.isReturnStatement(last) ? -1 : undefined).map((one) => {
    if (t.isExpressionStatement(one)) return one.expression;
    if (one !== last || !t.isIfStatement(one) || one.alternate) return undefined;
    const rest = asExpression(t.toBlock(one.consequent).body);
    return rest && js`${one.test} && ${rest}`;
  });
  return parts.every((part) => !!part) ? sequence(parts) : undefined;
}

/** Espruino calls a function sooner if its body is an expression. */
function caseOf(body: t.Statement[]): t.Expression {
  const whole = asExpression(body);
  return whole && sizeOf(whole) <= SHORT_CASE ? { ...handler(body), body: whole } : handler(body);
}

const ofKind = (kinds: Kinds, node: t.Expression): t.Expression => ({ ...node, extra: { kinds } });

/** With its types, which spare it the checks that an index gets in the user's code. */
const item = (list: t.Expression, at: t.Expression, kinds = UNSIGNED_ARRAY): t.Expression =>
  js`${ofKind(kinds, list)}[${ofKind(WHOLE, at)}]`;

export const moveTo = (state: number): t.Expression =>
  js`$a.$at = ${{ ...literal(state), extra: { isState: true } }}`;

export class StateTable {
  /** The lists of numbers that the cases read, by their text. */
  readonly #lists = new Map<string, t.Identifier>();
  readonly #declarations: t.Statement[] = [];
  readonly #cases = new Map<string, t.Expression>();
  /** The objects that the cases name. Their places in this list are their numbers. */
  readonly #objects: string[];
  #variables = 0;
  /** The statements that set the table up. */
  readonly code: t.Statement[];

  /** `others` is for the events that have no column. */
  constructor(
    readonly chart: Chart,
    columns: Map<string, Column>,
    others: Column,
  ) {
    const code = [...columns.values(), others].flat(2);
    this.#objects = [...chart.values.objects].filter((name) => mentions(code, name));
    const fields = [...columns].map(([type, column]) =>
      quotedProperty(type, this.#array(this.#addCases(column))),
    );
    const rest = this.#addCases(others);
    const otherCase = new Set(rest).size > 1 ? item(this.#list(rest), js`$a.$at`) : rest[0];
    const picked = js`${item(js`$a.$columns[$e.type] || $noColumn`, js`$a.$at`)} ?? ${otherCase}`;
    this.code = statements`
      ${this.#declarations};
      const $cases = [${[...this.#cases.values()]}];
      $a.$cases = $cases;
      $a.$columns = { ${fields} };
      $a.$state = $a.$cases['undefined'] = ($e) => ${item(js`$cases`, picked, OTHER_ARRAY)}($e);`;
  }

  /** How many functions would take as much RAM. */
  get weight(): number {
    return this.#cases.size + this.#variables / FUNCTION_VARIABLES;
  }

  /** Leaves alone what is in a function or a class, which may run once the state has changed. */
  #replaceConstants(body: t.Statement[], replace: (one: Constant) => t.Expression): t.Statement[] {
    return body.map((statement) =>
      copy(statement, (node) => {
        // A reference to a function must stay the same node, since linking renames it.
        if (t.isIdentifier(node))
          return this.chart.values.objects.has(node.name) ? replace(node) : node;
        if (t.isFunction(node) || t.isClass(node)) return node;
        const fits = t.isNumericLiteral(node) && node.value === (node.value & 0xffff);
        return fits ? replace(node) : undefined;
      }),
    );
  }

  #array(numbers: number[]): t.Expression {
    const width = Math.max(...numbers) > 0xff ? 2 : 1;
    this.#variables += ARRAY_VARIABLES + (width * numbers.length) / BYTES_IN_VARIABLE;
    return js`new ${id(`Uint${8 * width}Array`)}([${numbers}])`;
  }

  #list(numbers: number[]): t.Identifier {
    return remembered(this.#lists, numbers.join(), () => {
      const name = id(`$numbers${this.#lists.size}`);
      this.#declarations.push(...statements`const ${name} = ${this.#array(numbers)};`);
      return name;
    });
  }

  /** Gives the number of each state's case. */
  #addCases(column: Column): number[] {
    const constants = column.map((): Constant[] => []);
    const shapes = column.map((body, state) =>
      keyOf(
        this.#replaceConstants(body, (one) => (constants[state].push(one), id(`$${one.type}`))),
      ),
    );
    const numbers = constants.map((own) =>
      own.map((one) => ('value' in one ? one.value : this.#objects.indexOf(one.name))),
    );
    const firsts = shapes.map((shape) => shapes.indexOf(shape));
    const differs = (first: number, at: number): boolean =>
      firsts.some((one, state) => one === first && numbers[state][at] !== numbers[first][at]);
    // The places where a case looks its number up. Cases are for different states, so they share lists.
    const places = numbers.map((own, state) =>
      firsts[state] === state ? [...own.keys()].filter((at) => differs(state, at)) : [],
    );
    const listFor = (place: number): t.Identifier =>
      this.#list(firsts.map((first, state) => numbers[state][places[first][place]] ?? 0));

    const caseFor = (first: number): number => {
      // Only a target is sure to be read before the state changes.
      const isLate = places[first].some((at) => !constants[first][at].extra?.isState);
      const state = isLate ? this.chart.useScratch('$from') : js`$a.$at`;
      let at = 0;
      const body = this.#replaceConstants(column[first], (one) => {
        const place = places[first].indexOf(at++);
        if (place < 0) return one;
        const number = item(listFor(place), state);
        if (t.isNumericLiteral(one)) return { ...ofKind(WHOLE, number), loc: one.loc };
        const objects = this.chart.values.declare(js`[${this.#objects.map(id)}]`);
        return { ...item(objects, number, OTHER_ARRAY), extra: one.extra, loc: one.loc };
      });
      const start = isLate ? statements`$from = $a.$at;` : [];
      const code = body.length ? caseOf([...start, ...body]) : js`$ignore`;
      const key = keyOf(code);
      if (!this.#cases.has(key)) this.#cases.set(key, code);
      return [...this.#cases.keys()].indexOf(key);
    };
    const cases = new Map([...new Set(firsts)].map((first) => [first, caseFor(first)]));
    return firsts.map((first) => cases.get(first)!);
  }
}
