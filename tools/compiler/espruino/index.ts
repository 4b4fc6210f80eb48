// From one file of modern JavaScript to the smallest code that Espruino runs in the same way.
import { treeToEspruino, type EspruinoOptions } from './pipeline.ts';
import { parseModule } from './tree.ts';

export { espruino } from './plugin.ts';

/** Lowers, minifies and checks `source`. Throws a Refused if Espruino could not run it. */
export const toEspruino = (source: string, options: EspruinoOptions = {}): string =>
  treeToEspruino(parseModule(source), options).code;
