import { createRandom } from '../../../../drivers/random.ts';

const DIRECTIONS = ['up', 'down', 'left', 'right'];

/** A player who mashes the controls, with a `show` after every move. */
export function randomScenario(seed: number, moves: number): string {
  const random = createRandom(seed);
  const direction = (): string => DIRECTIONS[random(4)];
  const choices: [weight: number, move: () => string][] = [
    [40, direction],
    [25, () => 'press'],
    [20, () => `wait ${random(1500)}`],
    [6, () => `push ${direction()} ${random(900)}`],
    [5, () => `stick ${random(17) / 16} ${random(17) / 16}\nwait ${random(200)}\nstick 0.5 0.5`],
    [3, () => 'hold'],
    [1, () => 'power-cycle'],
  ];
  const deck = choices.flatMap(([weight, move]) => Array<() => string>(weight).fill(move));
  return Array.from({ length: moves }, () => `${deck[random(deck.length)]()}\nshow\n`).join('');
}
