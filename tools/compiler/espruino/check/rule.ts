import type { NodePath } from '@babel/core';
import type * as t from '@babel/types';

/** Globals that the board lacks, and members such as `E.getBattery`, with what to say of each. */
export type Absent = Record<string, [problem: string, fix: string]>;

export interface Program {
  /** For each property name, the values that the program gives it. */
  properties: Map<string, t.Node[]>;
  /** Those that the user says the board has. */
  globals: string[];
}

/** The construct that Espruino lacks or treats differently, and what to write in its place. */
export type Fault = [construct: string, mend: string];

/** Looks at one node. */
export type Rule = (path: NodePath, program: Program) => Fault | false | undefined;
