import { defaultSetup, type Setup } from '../setup.ts';

/** The one place where a command learns which console it works on. */
export const loadSetup = (): Setup => defaultSetup();
