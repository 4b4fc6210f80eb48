import { DEFAULT_GAME_SETTINGS } from '../../../../machines/games/jormungandr/host/settings.ts';
import { configure } from '../../../../targets/node/config/configure.ts';
import { readConfig } from '../../../../targets/node/config/read-config.ts';
import { readLevel } from '../../../../targets/node/levels/read-level.ts';
import { UserError } from '../../../../tools/errors/user-error.ts';

/** "3,2 2,2" as cells. */
export const cells = (text) =>
  text.split(' ').map((pair) => ({ x: +pair.split(',')[0], y: +pair.split(',')[1] }));

/** A valid level's text, with some of its gameState replaced. */
export const levelText = (changes = {}, name = 'Garden') =>
  JSON.stringify(
    {
      id: 1,
      name,
      gameState: {
        sessionScore: 0,
        direction: 'RIGHT',
        foodX: 6,
        foodY: 2,
        snake: cells('3,2 2,2 1,2'),
        enemy: cells('7,7'),
        block: cells('5,5 5,6'),
        ...changes,
      },
    },
    null,
    2,
  );

export const read = (content, board = DEFAULT_GAME_SETTINGS) =>
  readLevel(Buffer.from(content), 'my-level.json', board);

export const setupFrom = (config) =>
  configure(readConfig(Buffer.from(JSON.stringify(config)), 'config.json'));

/** The message of the UserError that `work` throws. */
export function refusal(work) {
  try {
    work();
  } catch (error) {
    expect(error).toBeInstanceOf(UserError);
    return error.message;
  }
  throw new Error('Nothing was refused.');
}
