import { createActor, createMachine } from 'xstate';
import { captureActors } from '../../../tools/debugger/summary.ts';
import { Player } from '../../support/player.ts';

const valueOf = (config) =>
  captureActors(createActor(createMachine({ id: 'chart', ...config })).start())().chart.value;

const holding = (key, state = {}) => ({ initial: key, states: { [key]: state } });
const group = (key, state) => ({ tags: 'group', ...holding(key, state) });

test('groups are left out of a value at any depth, and other parents stay', () => {
  expect(valueOf(holding('outer', group('inner', group('leaf'))))).toBe('leaf');
  expect(valueOf(holding('parent', holding('inner', group('leaf'))))).toEqual({ parent: 'leaf' });
  expect(valueOf(holding('outer', group('parent', holding('leaf'))))).toEqual({ parent: 'leaf' });
});

test('a leaf and a region keep their names, even with the tag', () => {
  expect(valueOf(holding('leaf', { tags: 'group' }))).toBe('leaf');
  expect(valueOf({ type: 'parallel', states: { left: group('leaf'), right: {} } })).toEqual({
    left: 'leaf',
    right: {},
  });
});

test('the console’s value names its screen, whichever group that is in', () => {
  const player = new Player();
  const value = () => player.frame.actors.console.value;
  expect(value()).toBe('naming');
  player.do('press');
  expect(value()).toBe('greeting');
  player.do('press');
  expect(value()).toBe('menu');
  player.start('Snake');
  expect(value()).toEqual({ playing: 'snake' });
  player.waitFor('Game over');
  expect(value()).toBe('gameOver');
});
