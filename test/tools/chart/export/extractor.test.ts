// Reads statecharts/ with Stately's own parser, which looks at the text and runs none of it.
import { readdirSync, readFileSync } from 'node:fs';
import { extractMachinesFromFile } from '@xstate/machine-extractor';
import { createMachine } from 'xstate';
import { defaultSetup, machinesOf } from '../../../../targets/node/setup.ts';
import { statesOf, transitionsOf } from '../../../../tools/chart/model.ts';

// The parser loads two files of XState 4, which is installed beside 5 for it alone.
jest.mock('xstate/lib/actions', () => jest.requireActual('xstate4/lib/actions'), { virtual: true });
jest.mock('xstate/lib/types', () => jest.requireActual('xstate4/lib/types'), { virtual: true });

const machines = machinesOf(defaultSetup());

const chartOf = (machine) =>
  statesOf(machine.root).map((state) => ({
    id: state.id,
    type: state.type,
    initial: state.initial.target.map(({ id }) => id),
    invoke: state.invoke.map(({ id, src }) => [id, src.split('@')[0]]),
    transitions: transitionsOf(state).map(({ eventType, target }) => [
      eventType,
      target?.map(({ id }) => id),
    ]),
  }));

test('there is a file for each machine, and no other', () => {
  const files = readdirSync('statecharts').filter((name) => name.endsWith('.js'));
  expect(files.sort()).toEqual(machines.map(({ id }) => `${id}.js`).sort());
});

test.each(machines.map((machine) => [machine.id, machine]))(
  'the parser finds the states and transitions of %s',
  (id, machine) => {
    const found = extractMachinesFromFile(readFileSync(`statecharts/${id}.js`, 'utf8')).machines;
    expect(found).toHaveLength(1);
    expect(chartOf(createMachine(found[0].toConfig()))).toEqual(chartOf(machine));
  },
);
