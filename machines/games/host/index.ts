// The games that have host code: one line each, under the name that the game has in ../index.ts.
export { snake } from '../snake/host/index.ts';
export { jormungandr } from '../jormungandr/host/index.ts';
export { simon } from '../simon/host/index.ts';
export { colorMemory } from '../color-memory/host/index.ts';
