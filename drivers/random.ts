import type { Hardware } from './hardware.ts';

export const MODULUS = 2147483647;

/** Park and Miller's generator. Its products fit a double, so every target gets the same numbers. */
export function createRandom(seed: number): Hardware['random'] {
  let state = ((seed >>> 0) % (MODULUS - 1)) + 1;
  const random = (bound: number): number => {
    state *= 48271;
    // On Espruino, `%` of anything but two 32-bit integers is a slow loop.
    return (state = (state - ((state / MODULUS) | 0) * MODULUS) | 0) % bound;
  };
  // Small seeds need a few rounds before they stop looking alike.
  for (let round = 0; round < 3; round++) random(1);
  return random;
}

/** As Math.random gives: from 0, to just under 1. */
export const fractionFrom = (random: Hardware['random']): number => random(MODULUS) / MODULUS;
