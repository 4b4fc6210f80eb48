import type { Written } from '../../../tools/chart/locate.ts';
import type { BoardName } from '../../boards/board.ts';

/** One of Espruino's modules. */
export interface ModuleSource {
  /** Its file, from the working folder. */
  path: string;
  /** Without its comments and most of its blank space, but with every line where it was. */
  code: string;
  /** The same as a simulated board runs it, with its loops watched. */
  watched: string;
  /** The variables that it assigns to and does not declare. */
  globals: string[];
}

export interface MissingModule {
  /** Why it is missing and what to do, as sentences. */
  problem: string;
}

/** By the name that `require` is given. Those that the board has built in are not among them. */
export type Modules = Record<string, ModuleSource | MissingModule>;

/** A user's module and all that it imports, as plain data, so that it can be sent to a worker. */
export interface Program {
  /** The module, from the working folder. */
  path: string;
  /** What it is for. By default the Pico. */
  board?: BoardName;
  /** The body of a CommonJS module, which requires only XState, Statecade and Espruino's modules. */
  code: string;
  /** A source map for `code`, as JSON. */
  map: string;
  /** Where the parts of its charts stand, for the line of a mistake in one. */
  written?: Written[];
  /** What it requires of Espruino, and what those require. Undefined if it has no `require`. */
  modules?: Modules;
  /** What an upload puts into Storage, as text. Only a program that uses Storage has it. */
  installed?: Record<string, string>;
  /** The absolute path of every file that went into it, or that says where its imports lead. */
  files: string[];
}

/** Comes before the name of one of Node's modules that a program imports. */
export const NODE_PREFIX = 'statecade/node/';
