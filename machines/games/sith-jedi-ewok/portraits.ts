import { BLUE, ORANGE, RED } from '../../../drivers/colours.ts';
import { icon } from '../../icon.ts';
import { showIcon } from '../../kit.ts';
import type { Fighter } from './rules.ts';

/** A hood, a sword and a furry face. One string costs less than a list. */
const PORTRAITS =
  icon`
    ...##...
    ..####..
    .######.
    .#.##.#.
    .######.
    ###..###
    ##.##.##
    ########` +
  icon`
    ......##
    .....###
    ....###.
    .#.###..
    ..###...
    ..##....
    .#..#...
    #.......` +
  icon`
    ##....##
    ########
    .#....#.
    #.#..#.#
    #......#
    #..##..#
    .#....#.
    ..####..`;

export const drawPortrait = (fighter: Fighter): void =>
  showIcon(PORTRAITS.substr(8 * fighter, 8), [RED, BLUE, ORANGE][fighter]);
