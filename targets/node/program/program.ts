/** A user's module and all that it imports, as plain data, so that it can be sent to a worker. */
export interface Program {
  /** The module, from the working folder. */
  path: string;
  /** The body of a CommonJS module, which requires only XState and Statecade. */
  code: string;
  /** A source map for `code`, as JSON. */
  map: string;
  /** The source of each of Espruino's modules that it requires. */
  modules?: Record<string, string>;
  /** The absolute path of every file that went into it, or that says where its imports lead. */
  files: string[];
}
