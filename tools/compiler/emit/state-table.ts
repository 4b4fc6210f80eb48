// A function costs nine variables, so a large chart has none for each state. The state is a number,
// and for each type of event a column of numbers picks a case: the function that handles it there.
// Cases that differ only in whole numbers, such as their targets and delays, are one function.
import * as t from '@babel/types';
import { OTHER_ARRAY, UNSIGNED_ARRAY, WHOLE, type Kinds } from '../types/kinds.ts';
import { copy, id, js, keyOf, literal, quotedProperty, statements } from './build.ts';
import type { Chart } from './chart.ts';
import { handler } from './functions.ts';

const FUNCTION_VARIABLES = 9;
const ARRAY_VARIABLES = 5;
const BYTES_IN_VARIABLE = 13;

/** What each state does, in the order of their numbers. */
type Column = t.Statement[][];
type Replace = (number: t.NumericLiteral, at: number) => t.Expression;

/** Leaves alone what is in a function or a class, which may run once the state has changed. */
function replaceNumbers(body: t.Statement[], replace: Replace): t.Statement[] {
  let at = 0;
  return body.map((statement) =>
    copy(statement, (node) => {
      // A reference to a function must stay the same node, since linking renames it.
      if (t.isIdentifier(node) || t.isFunction(node) || t.isClass(node)) return node;
      const fits = t.isNumericLiteral(node) && node.value === (node.value & 0xffff);
      return fits ? replace(node, at++) : undefined;
    }),
  );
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
  #variables = 0;
  /** The statements that set the table up. */
  readonly code: t.Statement[];

  /** `others` is for the events that have no column. */
  constructor(
    readonly chart: Chart,
    columns: Map<string, Column>,
    others: Column,
  ) {
    const rest = this.#addCases(others);
    const otherCase = new Set(rest).size > 1 ? item(this.#list(rest), js`$a.$at`) : rest[0];
    const fields = [...columns].map(([type, column]) =>
      quotedProperty(type, this.#array(this.#addCases(column))),
    );
    const picked = js`${item(js`$a.$columns[$e.type] || $noColumn`, js`$a.$at`)} ?? ${otherCase}`;
    this.code = statements`
      ${this.#declarations};
      const $cases = [${[...this.#cases.values()]}];
      $a.$cases = $cases;
      $a.$columns = { ${fields} };
      $a.$state = ($e) => ${item(js`$cases`, picked, OTHER_ARRAY)}($e);`;
  }

  /** How many functions would take as much RAM. */
  get weight(): number {
    return this.#cases.size + this.#variables / FUNCTION_VARIABLES;
  }

  #array(numbers: number[]): t.Expression {
    const width = Math.max(...numbers) > 0xff ? 2 : 1;
    this.#variables += ARRAY_VARIABLES + (width * numbers.length) / BYTES_IN_VARIABLE;
    return js`new ${id(`Uint${8 * width}Array`)}([${numbers}])`;
  }

  #list(numbers: number[]): t.Identifier {
    const key = numbers.join();
    if (!this.#lists.has(key)) {
      const name = id(`$numbers${this.#lists.size}`);
      this.#lists.set(key, name);
      this.#declarations.push(...statements`const ${name} = ${this.#array(numbers)};`);
    }
    return this.#lists.get(key)!;
  }

  /** Gives the number of each state's case. */
  #addCases(column: Column): number[] {
    const numbers = column.map((): t.NumericLiteral[] => []);
    const shapes = column.map((body, state) =>
      keyOf(replaceNumbers(body, (number) => (numbers[state].push(number), js`0`))),
    );
    const firsts = shapes.map((shape) => shapes.indexOf(shape));
    const differs = (first: number, at: number): boolean =>
      firsts.some(
        (one, state) => one === first && numbers[state][at].value !== numbers[first][at].value,
      );
    // The places where a case looks its number up. Cases are for different states, so they share lists.
    const places = numbers.map((own, state) =>
      firsts[state] === state ? [...own.keys()].filter((at) => differs(state, at)) : [],
    );
    const listFor = (place: number): t.Identifier =>
      this.#list(firsts.map((first, state) => numbers[state][places[first][place]]?.value ?? 0));

    const caseFor = (first: number): number => {
      // Only a target is sure to be read before the state changes.
      const isLate = places[first].some((at) => !numbers[first][at].extra?.isState);
      const state = isLate ? this.chart.useScratch('$from') : js`$a.$at`;
      const body = replaceNumbers(column[first], (number, at) => {
        const place = places[first].indexOf(at);
        if (place < 0) return number;
        return { ...ofKind(WHOLE, item(listFor(place), state)), loc: number.loc };
      });
      const start = isLate ? statements`$from = $a.$at;` : [];
      const code = body.length ? handler([...start, ...body]) : js`$ignore`;
      const key = keyOf(code);
      if (!this.#cases.has(key)) this.#cases.set(key, code);
      return [...this.#cases.keys()].indexOf(key);
    };
    const cases = new Map([...new Set(firsts)].map((first) => [first, caseFor(first)]));
    return firsts.map((first) => cases.get(first)!);
  }
}
