import { FlashMemory } from '../targets/node/flash-memory.ts';
import { createNodeDevice } from '../targets/node/node-device.ts';
import { parseScenario, perform } from '../targets/node/scenario/index.ts';
import type { GameId, Setup } from '../targets/setup.ts';

const MOST_MOVES = 300;

/** What to keep doing to lose a game. For any other, it is enough to wait. */
const LOSING_MOVES: Partial<Record<GameId, string>> = {
  simon: 'up',
  colorMemory: 'press',
  sithJediEwok: 'press',
};

/**
 * A scenario that loses every game in turn, `rounds` times over. It shows the menu before the first
 * round and after each one. The Node target plays along, to tell when a game is over.
 */
export function loseGames(rounds: number, setup: Setup, seed: number): string {
  const device = createNodeDevice({ setup, seed, memory: new FlashMemory() });
  let scenario = '';
  const play = (...lines: string[]): void => {
    const text = `${lines.join('\n')}\n`;
    scenario += text;
    for (const step of parseScenario(text)) perform(device, step);
  };

  device.powerOn();
  play('press', 'wait 4000', 'show');
  for (let round = 0; round < rounds; round++) {
    for (const game of setup.games) {
      play('press');
      for (let moves = 0; !device.frame().lcd[0].startsWith('Game over'); moves++) {
        if (moves > MOST_MOVES) throw new Error(`Teach bench/games.ts to lose ${game}.`);
        play(LOSING_MOVES[game] ?? 'wait 0', 'wait 700');
      }
      play('wait 600', 'press', 'press', 'right');
    }
    play('wait 100', 'show');
  }
  return scenario;
}
