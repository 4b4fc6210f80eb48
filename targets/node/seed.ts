export const LARGEST_SEED = 2 ** 32 - 1;

export const randomSeed = (): number => crypto.getRandomValues(new Uint32Array(1))[0];
