import { SUFFIX_LENGTH } from '../../../drivers/save/own-keys.ts';
import { loadSetup } from '../../../targets/cli/load-setup.ts';
import { entriesOf } from '../../../targets/node/save/entries.ts';
import { cartridgeOf } from '../../../targets/node/setup.ts';
import { onFirmware } from '../../support/firmware.ts';
import { withFirmware } from '../../support/on-firmware.ts';
import { builtFiles, expectSameOnPico } from '../../support/pico.ts';
import { Player } from '../../support/player.ts';
import { folderWith } from '../../support/project.ts';

const game = ({ id = 'extra', entry = '', ...fields } = {}) => `
  import * as api from 'statecade';
  import { createMachine } from 'xstate';
  const { lcd, matrix, loadValue, saveValue, RED } = api;
  export default {
    name: 'Extra', key: 'xx', icon: '12345678', colour: RED, help: 'None', places: 5,
    machine: createMachine({ id: '${id}', entry: () => { ${entry} } }),
    ...${JSON.stringify(fields)},
  };`;

const setupOf = (games, files) =>
  loadSetup({ config: folderWith({ 'config.json': { games }, ...files })('config.json') });

test('the config takes built-in games, paths and packages, in its own order', async () => {
  const setup = await setupOf(
    ['games\\one.js', 'Simon', '@arcade/two', './snake', './games/one.js'],
    {
      'games/one.js': game({ id: 'one', name: 'One', key: 'aa', order: 3 }),
      'node_modules/@arcade/two/package.json': { exports: './main.js' },
      'node_modules/@arcade/two/main.js': game({ id: 'two', name: 'Two', key: 'bb' }),
      'snake/index.ts': game({ id: 'snake', name: 'Snake' }).replace('default', 'const mine ='),
    },
  );
  const keys = cartridgeOf(setup).games.map(({ key }) => key);
  expect(keys).toEqual(['aa', 'si', 'bb', 'xx']);
});

test.each([
  [{ key: 'xx', name: 'Other', id: 'other' }, /b\.ts: key "xx" is taken by \S*a\.ts\. Choose/],
  [{ key: 'si', name: 'Other', id: 'other' }, /b\.ts: key "si" is taken by simon/],
  [{ key: 'sw', name: 'Other', id: 'other' }, /key "sw" is taken by the built-in game snake/],
  [{ key: 'yy', id: 'other' }, /name "Extra" is taken/],
  [{ help: null, icon: [1] }, /icon is not a string.*\n.*help is not a string/],
])('a second game with %j is refused', async (fields, message) => {
  const files = { 'a.ts': game(), 'b.ts': game(fields) };
  await expect(setupOf(['./a.ts', './b.ts', 'simon'], files)).rejects.toThrow(message);
});

test('score tables that could outgrow the save are refused', async () => {
  const files = Object.fromEntries(
    [...'abcd'].map((id) => [`${id}.ts`, game({ id, name: id, key: id + id, places: 51 })]),
  );
  await expect(setupOf(Object.keys(files), files)).rejects.toThrow(/Give \d+ fewer places/);
});

test.each([
  ['./missing.ts', /config\.json, line 1, column 11: Cannot read \S*missing\.ts/],
  ['not-installed', /games\[0\] is "not-installed".*a path such as/],
  ['./machine.ts', /machine\.ts exports a machine, and not a game/],
  ['./icon.ts', /icon\.ts:1: An icon's row is eight/],
])('%s is refused with its cause', async (entry, message) => {
  const files = {
    'machine.ts': 'import { createMachine } from "xstate"; export default createMachine({});',
    'icon.ts': 'import { icon } from "statecade"; export default icon`##`;',
  };
  await expect(setupOf([entry], files)).rejects.toThrow(message);
});

describe('a game’s own value', () => {
  const playing = async (entry) => {
    const files = {
      'a.ts': game({ entry }),
      'b.ts': game({ entry, id: 'b', name: 'B', key: 'bb' }),
    };
    return new Player({ setup: await setupOf(Object.keys(files), files) }).toMenu();
  };

  test('outlasts a power cut, and is no other game’s', async () => {
    const player = await playing(
      `saveValue(loadValue(10) - 7); lcd.show('' + loadValue(0), loadValue('none'));`,
    );
    const shown = ['Extra', 'Extra', 'B'].map((name) => {
      const { lcd } = player.start(name);
      player.do('power-cycle').toMenu();
      return lcd.join();
    });
    expect(shown).toEqual(['3,none', '-4,none', '3,none']);
  });

  test.each(['1.5', '"x".repeat(33)', '"Ω"', '{}'])('cannot be %s', async (value) => {
    const player = await playing(`saveValue(${value});`);
    expect(() => player.start('Extra')).toThrow('saveValue takes');
    expect(Object.keys(entriesOf(player.memory)).join()).not.toContain('xx_');
  });
});

describe('Meteors, in ordinary XState', () => {
  const load = () => loadSetup({ config: 'test/projects/meteors/statecade.config.json' });

  /** Shoots three meteors, going by the matrix alone, and lets the rest land. */
  function raid(player) {
    player.toMenu().do('press').waitFor('Score 0');
    const columns = (rows) => rows.map((row) => row.indexOf('#')).filter((x) => x >= 0);
    for (let turn = 0; turn < 200 && !player.sees('Score 3'); turn++) {
      const [ship, rock] = columns(player.frame.matrix).reverse();
      const move = rock === ship ? 'press, wait 400' : rock < ship ? 'left' : 'right';
      player.do(rock === undefined ? 'wait 200' : move);
    }
    return player.waitFor('You made');
  }

  test('its timers, promises and random numbers give the same frames and save on the Pico build', async () => {
    const setup = await load();
    const player = raid(new Player({ setup }));
    player.do('power-cycle').toMenu().do('press, expect Raid 2, wait 5000');
    await expectSameOnPico({ script: player.script, setup });
  });

  onFirmware('a raid', (image) =>
    test('can be played to a high score, with the meteors that the seed gives on Node', async () => {
      const setup = await load();
      const options = { image, files: await builtFiles(setup), wiring: setup, seed: 1 };
      const firstRock = (player) =>
        player.toMenu().do('press').waitFor('Score').do('wait 1800').frame.matrix.join();
      const { memory } = new Player({ setup });
      withFirmware({ ...options, memory }, (device) => {
        expect(firstRock(new Player({ setup, device }))).toBe(firstRock(new Player({ setup })));
        raid(new Player({ setup, device }));
        device.checkMemory();
      });
      const saved = Object.entries(entriesOf(memory)).filter(([key]) => key.startsWith('me_'));
      expect(saved).toEqual([[`me_${setup.ownKeys.slice(-SUFFIX_LENGTH)}`, 'n2']]);
    }),
  );
});
