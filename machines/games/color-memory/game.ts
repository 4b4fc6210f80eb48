import { PURPLE } from '../../../drivers/colours.ts';
import type { Game } from '../../game.ts';
import { icon } from '../../icon.ts';
import { wrapped } from '../../text.ts';
import { colorMemoryMachine, TILES } from './machine.ts';

export const colorMemory: Game = {
  name: 'Color Memory',
  order: 4,
  key: 'cm',
  icon: icon`
    ...##...
    ##.##.##
    ##....##
    ...##...
    ...##...
    ##....##
    ##.##.##
    ...##...`,
  colour: PURPLE,
  help: wrapped`Watch the tiles, then repeat them: right and left move the X, and a press picks.
    One mistake ends it. 30 rounds win. Hold to leave.`,
  places: 5,
  options: () => [TILES],
  machine: colorMemoryMachine,
};
