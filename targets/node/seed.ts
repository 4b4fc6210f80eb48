import { randomInt } from 'node:crypto';

export const LARGEST_SEED = 2 ** 32 - 1;

export const randomSeed = (): number => randomInt(LARGEST_SEED + 1);
