import type { Plugin } from 'rollup';

/** Replaces XState, and every machine in an ES bundle, with compiled charts and their runtime. */
export function charts(options?: {
  /** Whether actors have `getSnapshot`, `subscribe` and `stop`. By default, if the program may use them. */
  snapshots?: boolean;
}): Plugin;

/** Lowers, minifies and checks the bundle for Espruino. It goes last. */
export function espruino(options?: {
  /** Makes an Espruino module, which sets `exports.x` for each export. */
  module?: boolean;
  /** Shortens property names. Only for a whole program. */
  mangleProperties?: boolean;
  /** False drops the "jit" directive from every function. */
  jit?: boolean;
  /** The board's own globals, which the bundle may use. */
  globals?: string[];
}): Plugin;

/**
 * Puts the errors in what Espruino printed into the user's own names, files and lines. `map` is the
 * parsed source map, and `storageName` the code's name on the board, if it is not that of its file.
 */
export function translateError(text: string, map: object, storageName?: string): string;
