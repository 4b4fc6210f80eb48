/** 0 is Sith, 1 Jedi and 2 Ewok: each beats the one before it, and Sith beats Ewok. */
export type Fighter = number;
export const SITH = 0;
export const FIGHTERS = 3;

export const DRAW = 0;
export const WIN = 1;
export const LOSS = 2;

export const WIN_POINTS = 100;
export const DRAW_POINTS = 25;

export const outcomeOf = (own: Fighter, rival: Fighter): number =>
  (own - rival + FIGHTERS) % FIGHTERS;

export const nameOf = (fighter: Fighter): string => ['Sith', 'Jedi', 'Ewok'][fighter];
