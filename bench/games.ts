import { FlashMemory } from '../targets/node/flash-memory.ts';
import { createNodeDevice } from '../targets/node/node-device.ts';
import { parseScenario, perform } from '../targets/node/scenario/index.ts';
import type { Setup } from '../targets/setup.ts';

const LONGEST_GAME_SECONDS = 300;

/**
 * A scenario that loses `count` games by leaving the stick alone. It shows the menu before the
 * first game and after each one. The Node target plays along, to tell when a game is over.
 */
export function loseGames(count: number, setup: Setup, seed: number): string {
  const device = createNodeDevice({ setup, seed, memory: new FlashMemory() });
  let scenario = '';
  const play = (...lines: string[]): void => {
    const text = `${lines.join('\n')}\n`;
    scenario += text;
    for (const step of parseScenario(text)) perform(device, step);
  };

  device.powerOn();
  play('press', 'wait 4000', 'show');
  for (let game = 0; game < count; game++) {
    play('press');
    for (let seconds = 0; !device.frame().lcd[0].startsWith('Game over'); seconds++) {
      if (seconds > LONGEST_GAME_SECONDS) {
        throw new Error('The game does not end when left alone. Teach bench/games.ts to lose it.');
      }
      play('wait 1000');
    }
    play('wait 4000', 'press', 'wait 1000', 'show');
  }
  return scenario;
}
