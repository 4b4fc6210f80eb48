import { createMachine } from 'xstate';
import { statelyFile } from '../../../../tools/chart/export/stately-file.ts';
import { statesOf, transitionsOf } from '../../../../tools/chart/model.ts';
import { guardNamed, isSourceTag } from '../../../../tools/chart/studio/names.ts';
import { machinesOf, defaultSetup } from '../../../../targets/node/setup.ts';

const machines = machinesOf(defaultSetup());

const fixed = (value) => (typeof value === 'function' ? undefined : value);
/** Less the place that tells computed params apart. A guard has its params in its name. */
function named(one) {
  if (!one) return one;
  const { type, params } = guardNamed(one.type ?? one) ?? {
    type: one.type ?? one,
    ...(one.type && one),
  };
  return [type.split('@')[0], fixed(params)];
}

/** The chart as XState understood it, whichever way it was written. */
const chartOf = (machine) =>
  statesOf(machine.root).map((state) => ({
    id: state.id,
    type: state.type,
    description: state.description,
    tags: state.tags.filter((tag) => !isSourceTag(tag)),
    initial: state.initial.target.map(({ id }) => id),
    entry: state.entry.map(named),
    exit: state.exit.map(named),
    invoke: state.invoke.map(({ id, src, input }) => [id, src.split('@')[0], fixed(input)]),
    transitions: transitionsOf(state).map((transition) => ({
      event: transition.eventType,
      delay: transition.delay,
      target: transition.target?.map(({ id }) => id),
      reenter: transition.reenter,
      description: transition.description,
      guard: named(transition.guard),
      actions: transition.actions.map(named),
    })),
  }));

describe.each(machines.map((machine) => [machine.id, machine]))('%s', (id, machine) => {
  test('its exported file loads as the same chart', async () => {
    const exported = await import(`../../../../statecharts/${id}.js`);
    expect(chartOf(exported.machine)).toEqual(chartOf(machine));
  });
});

test('computed values are left out whole, and an inline guard keeps its place', () => {
  const isReady = () => true;
  const text = statelyFile(
    createMachine({
      id: 'door',
      context: () => ({ open: false }),
      invoke: { src: 'bell', input: { tune: 'CEG', volume: () => 1 } },
      entry: [
        { type: 'ring', params: () => 2 },
        { type: 'wait', params: 0 },
      ],
      on: { 'knock.*': { guard: isReady, description: 'Says "who?"' } },
    }),
  );
  const config = new Function(`return ${/createMachine(\(.*\));/s.exec(text)[1]}`)();
  expect(config).toEqual({
    id: 'door',
    invoke: { src: 'bell' },
    entry: [{ type: 'ring' }, { type: 'wait', params: 0 }],
    on: { 'knock.*': { guard: 'isReady', description: 'Says "who?"' } },
  });
});
