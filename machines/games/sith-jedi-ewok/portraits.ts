import { BLUE, ORANGE, RED } from '../../../drivers/colours.ts';
import { icon } from '../../icon.ts';
import { showIcon } from '../../kit.ts';
import type { Fighter } from './rules.ts';

const HOOD = icon`
  ...##...
  ..####..
  .######.
  .#.##.#.
  .######.
  ###..###
  ##.##.##
  ########`;

const SWORD = icon`
  ......##
  .....###
  ....###.
  .#.###..
  ..###...
  ..##....
  .#..#...
  #.......`;

const FURRY_FACE = icon`
  ##....##
  ########
  .#....#.
  #.#..#.#
  #......#
  #..##..#
  .#....#.
  ..####..`;

export const drawPortrait = (fighter: Fighter): void =>
  showIcon([HOOD, SWORD, FURRY_FACE][fighter], [RED, BLUE, ORANGE][fighter]);
