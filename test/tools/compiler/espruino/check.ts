import { checking } from '../../../../tools/compiler/espruino/check/index.ts';
import { refusing } from '../../../../tools/compiler/espruino/faults.ts';
import { inspect } from '../../../../tools/compiler/espruino/tree.ts';

/** The check alone, with no pass before it to mend the code. */
export const check = (code) => void refusing(() => inspect(code, checking(false, [])));
