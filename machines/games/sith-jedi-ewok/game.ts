import { BLUE } from '../../../drivers/colours.ts';
import type { Game } from '../../game.ts';
import { icon } from '../../icon.ts';
import { wrapped } from '../../text.ts';
import { sithJediEwokMachine } from './machine.ts';

export const sithJediEwok: Game = {
  name: 'Sith Jedi Ewok',
  order: 5,
  key: 'sj',
  icon: icon`
    #......#
    .#....#.
    ..#..#..
    ...##...
    ...##...
    #.#..#.#
    .#....#.
    #.#..#.#`,
  colour: BLUE,
  help: wrapped`Sith beats Ewok, Ewok beats Jedi, Jedi beats Sith. Choose and press.
    A win scores 100, a draw 25. A loss ends the run. Hold to leave.`,
  places: 10,
  asksBeforeLeaving: true,
  machine: sithJediEwokMachine,
};
