import { statesOf } from '../../targets/node/diagram/transitions.ts';
import { FlashMemory } from '../../targets/node/flash-memory.ts';
import { createNodeDevice } from '../../targets/node/node-device.ts';
import { playScenario } from '../../targets/node/scenario/index.ts';
import { defaultSetup } from '../../targets/setup.ts';
import { onEachInterpreter } from '../espruino/available.ts';
import { playOnEspruino } from '../espruino/harness.ts';
import { condensed } from '../support/memory-player.ts';
import { builtFiles, expectSameOnPico, visible } from '../support/pico.ts';
import { expectations, fileFor, loadExpectations } from './catalogue.ts';
import { machinesOf } from './coverage.ts';
import { search } from './search.ts';

const setup = defaultSetup();
const machines = machinesOf(setup);

let found;
const searched = () => (found ??= search(setup));

/** A path that is the start of another needs no replay of its own. */
function longestPaths() {
  const scripts = searched()
    .scripts.map((script) => script.replace(/power-cycle\n$/, ''))
    .sort();
  return scripts
    .filter((script, at) => !scripts[at + 1]?.startsWith(script))
    .map((script) => condensed({ script }).script);
}

beforeAll(loadExpectations);

test('every state has an expectation', () => {
  const missing = machines.flatMap(({ id, root }) =>
    statesOf(root)
      .filter(
        ({ key, states }) => !Object.keys(states).length && !expectations.get(id)?.states[key],
      )
      .map((state) => `${state.id}: add it to ${fileFor(id)}`),
  );
  expect(missing).toEqual([]);
});

test('the paths meet the expectations, and take every state and transition', () => {
  const { coverage, places, scripts } = searched();
  // Jest wraps console.log in a stack trace.
  process.stderr.write(
    `\n${scripts.length} paths through ${places.length} places\n${coverage.table(machines)}\n`,
  );
  expect(machines.flatMap((machine) => coverage.of(machine).missed)).toEqual([]);
});

test('every path gives the same frames and save on the Pico build', async () => {
  for (const script of longestPaths()) await expectSameOnPico({ script, setup });
});

onEachInterpreter('the paths of the Pico build', (interpreter) => {
  test('give the Node target’s frames and save', async () => {
    const files = await builtFiles(setup);
    for (const script of longestPaths()) {
      const scenario = script.replaceAll('\n', '\nshow\n');
      const [real, simulated] = [new FlashMemory(), new FlashMemory()];
      const expected = playScenario(
        createNodeDevice({ setup, seed: 1, memory: simulated }),
        scenario,
      );

      const run = await playOnEspruino(
        interpreter,
        { files, setup, seed: 1, memory: real },
        scenario,
      );

      expect(run.frames.map(visible)).toEqual(expected.map(visible));
      expect(real.bytes.equals(simulated.bytes)).toBe(true);
    }
  }, 3_600_000);
});
