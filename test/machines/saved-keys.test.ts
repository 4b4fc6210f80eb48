// A save outlives the build that wrote it, so the keys and what their values mean must not change.
import { createStore } from '../../drivers/save/store.ts';
import { FlashMemory, saveFlashOf } from '../../targets/node/flash-memory.ts';
import { defaultSetup } from '../../targets/node/setup.ts';
import { Player } from '../support/player.ts';

// A later game has no place in these saves, and its options would move the rows of Settings.
const games = ['snake', 'jormungandr', 'simon', 'colorMemory', 'sithJediEwok'];
const setup = { ...defaultSetup(), games };

function withSave(entries) {
  const memory = new FlashMemory();
  const store = createStore(saveFlashOf(memory));
  for (const [key, value] of Object.entries(entries)) store.set(key, value);
  return new Player({ memory, setup }).toMenu();
}

test('an earlier save’s settings are all read', () => {
  const player = withSave({
    ...{ nm: 'ZOE', df: '\0', ct: '\0', bl: '\x01', mb: '\x02', so: '\0', th: '\x02' },
    ...{ sw: '\x01', jl: '\x03', ss: '\0', mt: '\x04' },
  });
  expect(player.frame).toMatchObject({ contrast: 1 / 8, backlight: 2 / 8, brightness: 3 / 8 });
  player.open('Settings').do('up');
  const read = () => player.do('down').lcd.join(' ').replace(/[→<>]/g, '').replace(/ +/g, ' ');
  expect(Array.from({ length: 12 }, () => read().trim())).toEqual([
    'Name: ZOE Right: change',
    'Difficulty Easy',
    'LCD contrast 1',
    'LCD brightness 2',
    'Matrix bright. 3',
    'Sound Off',
    'Theme tune Charmer',
    'Snake walls Wrap',
    'Jormung. level Linear Chaos',
    'Simon strict Off',
    'Memory tiles 6',
    'Reset scores Right: reset',
  ]);
});

test('a console with no save starts with the defaults', () => {
  const player = withSave({}).open('Settings');
  const values = Array.from({ length: 10 }, () => player.do('down').lcd[1].slice(1, -1).trim());
  expect(values.join()).toBe('Medium,6,6,4,On,Slither,Kill,Random terrain,On,4');
});

test('a saved value that its setting does not have gives way to the default', () => {
  expect(withSave({ df: '\x03' }).open('Settings').do('down').lcd[1]).toMatch('Medium');
});

test.each([
  ['sn', 'Snake', 'Steer to the'],
  ['jo', 'Jormungandr', 'One life in a'],
  ['si', 'Simon', 'Watch the pads,'],
  ['cm', 'Color Memory', 'Watch the tiles,'],
  ['sj', 'Sith Jedi Ewok', 'Sith beats Ewok,'],
])('"%s" is %s, in the menu, the scores and the help', (key, name, help) => {
  const player = withSave({ gm: key, [key]: 'ZOE\x01\x01' });
  const title = player.lcd[1];
  expect(title).toMatch(name);
  expect(player.open('High scores').lcd).toEqual([title, '1. ZOE       257']);
  expect(player.do('press').open('How to play').lcd).toEqual([title, help]);
});
