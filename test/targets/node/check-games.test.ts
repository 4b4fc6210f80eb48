import { createMachine } from 'xstate';
import { snake } from '../../../machines/games/index.ts';
import { checkGames } from '../../../targets/node/check-games.ts';

const machine = createMachine({ id: 'extra' });
const extra = {
  ...snake,
  name: 'Fourteen chars',
  order: 99,
  key: 'xx',
  options: undefined,
  machine,
};
const option = (change) => ({
  options: () => [{ key: 'xy', label: 'Speed', values: ['Low', 'High'], initial: 0, ...change }],
});

test('a good game passes', () => {
  expect(() => checkGames({ snake, extra: { ...extra, ...option() } })).not.toThrow();
});

test.each([
  ['name "Fifteen letters" has 15 characters', { name: 'Fifteen letters' }],
  ['name "Zoë" has a character that the LCD cannot show', { name: 'Zoë' }],
  ['name "Snake" is taken by snake', { name: 'Snake' }],
  ['order 1 is taken by snake', { order: 1 }],
  ['key "sn" is taken by snake', { key: 'sn' }],
  ['key "sw" is taken by snake', { key: 'sw' }],
  ['key "nm" is taken by the console', { key: 'nm' }],
  ['key "df" is taken by the console', option({ key: 'df' })],
  ['key "xx" is taken by extra', option({ key: 'xx' })],
  ['key "on" is taken by Espruino', { key: 'on' }],
  ['key "length" is not two small letters', { key: 'length' }],
  ['option label "Sound" is taken by the console', option({ label: 'Sound' })],
  ['places is 52', { places: 52 }],
  ['icon has 3 rows', { icon: 'abc' }],
  ['help line "This was not wrapped" has 20', { help: 'This was not wrapped' }],
  ['option "Speed" starts at 2', option({ initial: 2 })],
  ['machine id is "(machine)"', { machine: createMachine({}) }],
  ['machine id "menu" is taken by the console', { machine: createMachine({ id: 'menu' }) }],
  ['machine id "dimmer" is taken by the console', { machine: createMachine({ id: 'dimmer' }) }],
])('refuses with: %s', (message, change) => {
  expect(() => checkGames({ snake, extra: { ...extra, ...change } })).toThrow(`extra: ${message}`);
});
