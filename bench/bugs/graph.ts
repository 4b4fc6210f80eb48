// What xstate/graph finds, in the hands of a user who mocks the hardware and writes samples.
import { transformSync } from 'esbuild';
import * as xstate from 'xstate';
import type { AnyEventObject, AnyMachineSnapshot, AnyStateMachine } from 'xstate';
import {
  getShortestPaths,
  getStateNodes,
  toDirectedGraph,
  type DirectedGraphNode,
} from 'xstate/graph';
import * as statecade from '../../machines/index.ts';
import { USUAL_STEPS } from '../../targets/paths/plan.ts';
import type { Rules } from '../../targets/node/rule-type.ts';
import { sourceOf, type Bug, type Subject } from './subject.ts';

interface Exports {
  default: AnyStateMachine | { machine: AnyStateMachine };
  rules: Rules;
}

/** All that actions can change. */
interface Outside {
  pins: Record<string, number>;
  files: Record<string, unknown>;
}

const nothing = (): void => {};

const targetsIn = ({ edges, children }: DirectedGraphNode): string[] => [
  ...edges.map(({ target }) => target.id),
  ...children.flatMap(targetsIn),
];

/** One traversal, at a fixed date and with the analogue input at a fixed level. */
class Traversal {
  readonly #machine: AnyStateMachine;
  readonly #rules: Rules;
  #outside: Outside = { pins: {}, files: {} };
  #seed = 1;

  constructor(
    source: string,
    date: string,
    level: number,
    private readonly findings: Set<string>,
  ) {
    const show = (...rows: string[]): void => {
      if (/NaN|undefined/.test(rows.join())) findings.add(`The LCD shows ${rows[0]}`);
    };
    const modules: Record<string, unknown> = {
      xstate,
      statecade: {
        ...statecade,
        lcd: { show },
        matrix: { set: nothing, show: nothing },
        buzzer: { play: nothing },
        random: (bound: number) => (this.#seed = (this.#seed * 48271) % 0x7fffffff) % bound,
      },
      Storage: {
        readJSON: (name: string) => this.#outside.files[name],
        writeJSON: (name: string, value: unknown) => (this.#outside.files[name] = value),
      },
    };
    const globals = {
      ...Object.fromEntries(['A2', 'A3', 'A5', 'B3', 'B4', 'B5'].map((pin) => [pin, pin])),
      module: { exports: {} as Exports },
      require: (name: string) => modules[name],
      pinMode: nothing,
      digitalPulse: nothing,
      digitalRead: () => 1,
      digitalWrite: (pin: string, value: boolean) => (this.#outside.pins[pin] = +value),
      analogRead: () => level,
      Serial2: { setup: nothing },
      Date: class extends Date {
        constructor() {
          super(date);
        }
      },
    };
    const { code } = transformSync(source, { loader: 'ts', format: 'cjs' });
    new Function(...Object.keys(globals), code)(...Object.values(globals));
    const { default: main, rules } = globals.module.exports;
    this.#machine =
      'machine' in main && !('root' in main) ? main.machine : (main as AnyStateMachine);
    this.#rules = rules;
  }

  /** Gives the ids of the states in which no path rests. */
  run({ events = [], input }: Subject['graph'], budget: number): string[] {
    const machine = this.#machine;
    const targets = targetsIn(toDirectedGraph(machine));
    for (const { id, key, parent } of getStateNodes(machine.root))
      if (parent?.config.initial !== key && !targets.includes(id))
        this.findings.add(`Unreachable by any arrow: ${id}`);
    let steps = 0;
    const paths = getShortestPaths(machine, {
      input,
      events: (state) =>
        xstate.__unsafe_getAllOwnEventDescriptors(state).flatMap((type: string) => {
          const samples = events.filter((it) =>
            type.endsWith('*') ? it.type.startsWith(type.slice(0, -1)) : it.type === type,
          );
          steps += samples.length || 1;
          return samples.length ? samples : [{ type }];
        }),
      // `limit` would throw, and give no path at all.
      stopWhen: (state) => steps >= budget || state.status !== 'active',
    });
    const unseen = new Set(getStateNodes(machine.root).map(({ id }) => id));
    // The paths share their beginnings, so each plays on from the end of a shorter one.
    const after = new Map<AnyMachineSnapshot, Outside>();
    for (const { state, steps: path } of paths.sort((a, b) => a.weight - b.weight)) {
      const before = path.at(-2)?.state;
      this.#outside = structuredClone(after.get(before!) ?? { pins: {}, files: {} });
      this.#act(before, path.at(-1)!.event, input);
      after.set(state, this.#outside);
      this.#check(
        state,
        path.map(({ event }) => event.type),
      );
      for (const { id } of state._nodes) unseen.delete(id);
    }
    return [...unseen];
  }

  /** A traversal runs no action but `assign`, so this runs the others on the mocks. */
  #act(before: AnyMachineSnapshot | undefined, event: AnyEventObject, input: unknown): void {
    const [, actions] = before
      ? xstate.transition(this.#machine, before, event)
      : xstate.initialTransition(this.#machine, input);
    for (const { type, exec, info, params } of actions as xstate.ExecutableActionObject[]) {
      if (type.startsWith('xstate.')) continue;
      if (exec) exec(info, params);
      else this.findings.add(`The action ${type} has no implementation`);
    }
  }

  /** There is no clock, so a response within a time cannot be checked. */
  #check(state: AnyMachineSnapshot, history: string[]): void {
    const pressed = history.findLast((type) => type.startsWith('door.')) === 'door.opened';
    const situation = {
      state,
      pin: (name: string) => this.#outside.pins[name] ?? 0,
      parts: { door: { pressed, plugged: true } },
    };
    for (const [name, rule] of Object.entries(this.#rules))
      if (typeof rule === 'function' && !rule(situation)) this.findings.add(`Broken: ${name}`);
    if (state.status === 'active' && !xstate.__unsafe_getAllOwnEventDescriptors(state).length)
      this.findings.add(`Dead end: ${JSON.stringify(state.value)}`);
    const { score = 0 } = (state.output ?? {}) as { score?: number };
    if (!Number.isInteger(score)) this.findings.add('The score is no whole number');
  }
}

/** Each traversal has the budget of a whole `test`. */
export function graphFindings(subject: Subject, bug?: Bug): string[] {
  const { dates = ['2027-03-01T12:00'], analog = [0.5] } = subject.graph;
  const findings = new Set<string>();
  const unseen = dates.flatMap((date) =>
    analog.flatMap((level) => {
      const traversal = new Traversal(sourceOf(subject, bug), date, level, findings);
      try {
        return [traversal.run(subject.graph, USUAL_STEPS[subject.isGame ? 'game' : 'machine'])];
      } catch (error) {
        findings.add(String(error));
        return [];
      }
    }),
  );
  const never = unseen[0]?.filter((id) => unseen.every((ids) => ids.includes(id))) ?? [];
  return [...findings, ...never.map((id) => `Unreachable: ${id}`)];
}
