import { checking } from '../../../../tools/compiler/espruino/check/index.ts';
import { after } from './passes.ts';

/** The check alone, with no pass before it to mend the code. */
export const check = (code) => void after(code, checking(false, []));
