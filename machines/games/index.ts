// The list of games: one line each. The exported name is what the config file calls the game.
export { snake } from './snake/game.ts';
export { jormungandr } from './jormungandr/game.ts';
export { simon } from './simon/game.ts';
export { colorMemory } from './color-memory/game.ts';
export { sithJediEwok } from './sith-jedi-ewok/game.ts';
