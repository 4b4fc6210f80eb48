// The program, with each of its machines replaced by compiled logic.
import * as t from '@babel/types';
import type { AnyStateMachine } from 'xstate';
import { transitionsOf } from '../../chart/model.ts';
import type { Features } from '../read/features.ts';
import { outermostCalls } from '../read/load.ts';
import type { Names } from '../read/names.ts';
import { statementOf } from '../read/statements.ts';
import type { Inventory } from '../read/tables.ts';
import { copy, id, statements, substitute, type Replacements } from '../build.ts';
import { Chart, type ProgramFacts } from './chart.ts';
import { withManyActors } from './instances.ts';
import { declareMachine } from './machine.ts';
import { shake, type Shaken } from './shake.ts';
import { Values } from './values.ts';

/** Writing out this many in full adds a few kilobytes at most. */
const FEW_TRANSITIONS = 64;

export interface Written extends Shaken {
  /** The machines that the program uses, and the charts of those that could be written. */
  machines: AnyStateMachine[];
  charts: Chart[];
}

/** A machine that is not among `sound` gets a name only, which shows whether the program uses it. */
export function writeProgram(
  sound: Map<AnyStateMachine, Inventory>,
  names: Names,
  features: Features,
  { marks, alwaysTable }: Pick<ProgramFacts, 'marks' | 'alwaysTable'>,
): Written {
  const { loaded } = names;
  const nodes = [...sound.values()].map(({ states }) => states.map(({ node }) => node));
  const hasRoom = nodes.flat().flatMap(transitionsOf).length <= FEW_TRANSITIONS;
  const facts = { features, hasRoom, marks, alwaysTable, crowded: withManyActors(loaded, nodes) };
  const logics = new Map<AnyStateMachine, t.Identifier>();
  const charts: Chart[] = [];
  const definitions: t.Statement[] = [];
  const values: Values = new Values(names, (machine) => {
    if (!logics.has(machine)) {
      const name = id(`$${machine.id.replace(/\W/g, '')}Logic${logics.size}`);
      name.extra = { machineId: machine.id };
      const inventory = sound.get(machine);
      const chart = inventory && new Chart(inventory, { values, ...facts });
      logics.set(machine, name);
      if (chart) charts.push(chart);
      definitions.push(
        ...(chart ? declareMachine(name, chart) : statements`const ${name} = undefined;`),
      );
    }
    return logics.get(machine)!;
  });

  const calls = outermostCalls(loaded);
  const compiled: Replacements = calls.map((call) => [
    call.node,
    values.write(loaded.machines.get(call)),
  ]);
  const own = loaded.program.node.body.map((one) => t.removeComments(substitute(one, compiled)));
  // Compiled machines are functions, so they can come first. Their data may use the program's own.
  const end = Math.max(0, ...calls.map((call) => (statementOf(call).key as number) + 1));
  const [first, data] = [definitions, values.declarations].map((list) =>
    list.map((one) => copy(one)),
  );
  const shaken = shake([...first, ...own.toSpliced(end, 0, ...data)], own, end, loaded);

  const machines = [...logics].flatMap(([machine, { name }]) =>
    shaken.names.has(name) ? machine : [],
  );
  return {
    ...shaken,
    machines,
    charts: charts.filter(({ machine }) => machines.includes(machine)),
  };
}
