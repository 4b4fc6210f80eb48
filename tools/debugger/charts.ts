// The charts of one program. Its machines are made anew at each boot and some only as it runs, so a
// chart is known by its definition, and not by its object or its id.
import { StateMachine, type AnyStateMachine } from 'xstate';
import { keyOf } from '../chart/export/key.ts';
import { childrenOf } from '../chart/model.ts';
import type { ChartView } from './protocol.ts';

const NO_ID = '(machine)';

export class Charts {
  /** Parents first. It is replaced whenever it grows. */
  views: ChartView[] = [];
  readonly #byKey = new Map<string, { name: string; machine: AnyStateMachine }>();
  readonly #names = new WeakMap<AnyStateMachine, string>();

  /** Adds the machine and those that it names. Returns its name, which is `hint` if it has no id. */
  add(machine: AnyStateMachine, hint = 'machine'): string {
    const known = this.#names.get(machine);
    if (known !== undefined) return known;
    const key = keyOf(machine);
    if (!this.#byKey.has(key)) {
      const name = this.#freeName(machine.id === NO_ID ? hint : machine.id);
      this.#byKey.set(key, { name, machine });
      this.views = [...this.views, { name, key }];
    }
    const { name } = this.#byKey.get(key)!;
    this.#names.set(machine, name);
    for (const [src, logic] of Object.entries(machine.implementations.actors)) {
      if (logic instanceof StateMachine) this.add(logic, src);
    }
    for (const child of childrenOf(machine)) this.add(child);
    return name;
  }

  machineFor(key: string): AnyStateMachine | undefined {
    return this.#byKey.get(key)?.machine;
  }

  #freeName(wanted: string): string {
    const taken = new Set(this.views.map(({ name }) => name));
    let name = wanted;
    for (let twin = 2; taken.has(name); twin++) name = `${wanted} ${twin}`;
    return name;
  }
}
