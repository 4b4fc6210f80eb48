import { statesOf } from '../../tools/chart/model.ts';
import { defaultSetup, machinesOf } from '../../targets/node/setup.ts';
import { onFirmware } from '../support/firmware.ts';
import { expectSameOnFirmware, FIRMWARE_TIMEOUT_MS } from '../support/on-firmware.ts';
import { condensed } from '../support/memory-player.ts';
import { expectSameOnPico } from '../support/pico.ts';
import { expectations, fileFor, loadExpectations } from './catalogue.ts';
import { search } from './search.ts';

const FIRMWARE_PATHS = 12;
const MOST_STEPS = 32;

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

/** Long paths steer a snake blindly to the millisecond, and all the short ones would take too long. */
function sampleOfShortPaths() {
  const short = longestPaths().filter((script) => script.split('\n').length <= MOST_STEPS);
  return short.filter((_, at) => at % Math.ceil(short.length / FIRMWARE_PATHS) === 0);
}

/** A path's long waits end just as a screen changes, and its pushes just as the stick repeats. */
const unhurried = (script) =>
  script.replace(/^wait \d{3,}$/gm, '$&\nwait 500').replaceAll('push right 500', 'right\nright');

onFirmware('a sample of the short paths', (image) => {
  test(
    'gives the Node target’s settled screens and save',
    async () => {
      const scripts = sampleOfShortPaths().map(unhurried);
      expect(scripts.length).toBeGreaterThan(FIRMWARE_PATHS / 2);
      for (const script of scripts) await expectSameOnFirmware({ image, script, setup });
    },
    FIRMWARE_TIMEOUT_MS,
  );
});
