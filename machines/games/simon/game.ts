import { YELLOW } from '../../../drivers/colours.ts';
import type { Game } from '../../game.ts';
import { icon } from '../../icon.ts';
import { wrapped } from '../../text.ts';
import { simonMachine, STRICT } from './machine.ts';

export const simon: Game = {
  name: 'Simon',
  order: 3,
  key: 'si',
  icon: icon`
    ..####..
    ...##...
    #......#
    ##....##
    ##....##
    #......#
    ...##...
    ..####..`,
  colour: YELLOW,
  help: wrapped`Watch the pads, then repeat them with the stick. 20 rounds win.
    Press for Strict (one life) or Practice (no high score). Hold to leave.`,
  places: 5,
  options: () => [STRICT],
  machine: simonMachine,
};
