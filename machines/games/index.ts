// The list of games: one line each. The exported name is what the config file calls the game.
export { snake } from './snake/game.ts';
export { jormungandr } from './jormungandr/game.ts';
