import { GREEN } from '../../../drivers/colours.ts';
import type { Game } from '../../game.ts';
import { icon } from '../../icon.ts';
import { wrapped } from '../../text.ts';
import { snakeMachine, WALLS } from './machine.ts';

export const snake: Game = {
  name: 'Snake',
  order: 1,
  key: 'sn',
  icon: icon`
    ........
    .####.#.
    .#......
    .######.
    ......#.
    ......#.
    .######.
    ........`,
  colour: GREEN,
  help: wrapped`Steer to the blinking food. Walls and your body cost one of 3 lives.
    Every 5 meals you get faster and score more. Press to leave.`,
  places: 5,
  options: () => [WALLS],
  leavesOnPress: true,
  machine: snakeMachine,
};
