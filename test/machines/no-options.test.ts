import { simon } from '../../machines/games/simon/game.ts';
import { Player } from '../support/player.ts';

afterEach(() => jest.restoreAllMocks());

test('a game whose options give nothing adds no line to Settings', () => {
  jest.spyOn(simon, 'options').mockReturnValue(undefined);
  const player = new Player().do('press, press, down, press');
  const labels = [];
  player.until(
    () => (labels.push(player.lcd[0].slice(1)), player.sees('Reset scores')),
    'down',
    20,
  );
  expect(labels.slice(-3)).toEqual(['Jormung. level', 'Memory tiles', 'Reset scores']);
});
