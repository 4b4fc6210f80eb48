// A module of its own, so that it is ready before any game's top-level code runs.
import { createRandom, fractionFrom } from '../../../drivers/random.ts';

export const random = createRandom(E.hwRand());

/** The build puts this in place of Math.random, so that one seed decides a whole run. */
export const seededFraction = (): number => fractionFrom(random);
