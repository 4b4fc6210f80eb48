// The functions of a tree chart that any transition may call, and the tables that pick among them.
import * as t from '@babel/types';
import type { Node } from '../read/model.ts';
import { numberOf } from '../read/nodes.ts';
import { id, js, literal, movable, statements } from '../build.ts';
import { Functions } from './functions.ts';
import { changesSnapshot, type Operation } from './operation.ts';
import { schedule } from './schedule.ts';
import { remembered } from '../remembered.ts';

export class TreeFunctions extends Functions {
  /** Set if microsteps can follow the initial one, and so run before `start`. */
  startsBusy = false;
  readonly #tables = new Map<string, Map<Node, t.Expression>>();
  readonly #selections = new Map<string, Operation[]>();

  /** The table `name`, which now has these functions at the numbers of their states. */
  table(name: string, items: [Node, t.Expression][]): t.Expression {
    this.#tables.set(name, new Map([...(this.#tables.get(name) ?? []), ...items]));
    return this.chart.useScratch(`$${name}`);
  }

  /** The statements that fill the tables. They are objects, so the numbers between cost nothing. */
  tables(): t.Statement[] {
    this.writeAll();
    return [...this.#tables].flatMap(([name, items]) => {
      const fields = [...items].map(([node, code]) =>
        t.objectProperty(literal(numberOf(node)), code),
      );
      return statements`${id(`$${name}`)} = { ${fields} };`;
    });
  }

  /** A call of the function that runs these operations. */
  call(key: string, operationsOf: () => Operation[]): t.Expression {
    return js`${this.#refer(key, operationsOf)}($e)`;
  }

  /** Runs the operations for the one of `leaves` whose number the expression `active` gives. */
  select(
    name: string,
    active: t.Expression,
    leaves: Node[],
    operationsOf: (leaf: Node) => Operation[],
  ): Operation[] {
    return remembered(this.#selections, name, () => {
      const lists = this.chart.underOwnEvent(true, () => leaves.map(operationsOf));
      if (lists.length === 1 || lists.every(({ length }) => !length)) return lists[0];
      const items = leaves.map((one, at): [Node, t.Expression] => [
        one,
        this.#refer(`${name} ${numberOf(one)}`, () => lists[at]),
      ]);
      return [{ kind: 'branch', code: js`${this.table(name, items)}[${active}]($e)` }];
    });
  }

  #refer(key: string, operationsOf: () => Operation[]): t.Expression {
    const { chart } = this;
    const write = (): t.Statement[] => {
      const operations = operationsOf();
      const count = chart.counts && changesSnapshot(operations) ? [movable(js`$a.$changes++`)] : [];
      return [...count, ...schedule(chart, operations, { queued: true, early: this.startsBusy })];
    };
    return this.refer(key, key.split(' ')[0], () => chart.underOwnEvent(true, write));
  }
}
