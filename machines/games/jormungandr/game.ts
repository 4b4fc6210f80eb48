import { BLUE } from '../../../drivers/colours.ts';
import type { Game } from '../../game.ts';
import { icon } from '../../icon.ts';
import { wrapped } from '../../text.ts';
import { jormungandrMachine, levelOption } from './machine.ts';

export const jormungandr: Game = {
  name: 'Jormungandr',
  order: 2,
  key: 'jo',
  icon: icon`
    ..###.#.
    .#..##..
    #...##.#
    #......#
    #......#
    #......#
    .#....#.
    ..####..`,
  colour: BLUE,
  help: wrapped`One life in a big world. Arrows point to the food, which flickers fast. Avoid the edge,
    still blocks and winking enemies. Press to leave.`,
  places: 5,
  options: () => [levelOption()],
  leavesOnPress: true,
  machine: jormungandrMachine,
};
