export interface Options {
  /** A module that exports an XState machine. Without it, the configured games are tested. */
  machine?: string;
  /** Scenario files, or folders of them. The default is the folder `scenarios`. */
  scenarios?: string[];
  config?: string;
  /** The default is 1. */
  seed?: number;
  /** The search's budget, for each game or for the machine. */
  steps?: number;
  /** The folder from which paths count. The default is the working folder. */
  cwd?: string;
}

export interface Finding {
  message: string;
  /** The text of a short scenario that shows it. Empty if a scenario file of yours does. */
  scenario: string;
  /** The command that replays it. */
  command: string;
}

export interface MachineCoverage {
  id: string;
  states: { taken: number; total: number };
  transitions: { taken: number; total: number };
  /** What no run can take, whatever the guards say. */
  unreachable: string[];
  /** What the chart allows, and no path took. */
  missed: string[];
}

export interface SearchExtent {
  /** The id of the machine or the game. */
  machine: string;
  /** It has seen every configuration and context that the machine can have. */
  exhaustive: boolean;
  /** What it has seen, in words that follow "The search saw". */
  extent: string;
}

export interface Report {
  /** There are no failures and no refusals. */
  passed: boolean;
  machines: MachineCoverage[];
  /** Errors, differences from the Pico build, and scenarios whose `expect` failed. */
  failures: Finding[];
  /** What the Pico build refused, if anything. */
  refusals?: string;
  deadEnds: Finding[];
  /** Failures that may be the test's own doing, as after a guessed payload. */
  doubts: Finding[];
  /** What does not fail the test, such as an injected fault that the chart has no handler for. */
  warnings: Finding[];
  searches: SearchExtent[];
  /** The events and input whose fields were guessed. */
  guessed: string[];
  /** Scenarios that between them take all that was covered. */
  paths: string[];
  /** The scenario files that were played. */
  tours: string[];
  /** How many paths were replayed on the Pico build. */
  compared: number;
  steps: number;
  seed: number;
}

/** Does what `statecade test` does, and gives the findings. Throws if it cannot start. */
export function explore(options?: Options): Report;

/**
 * Declares Jest tests: one for the Pico build, one for the paths and one for each machine's coverage.
 * What was not reached is a `todo`, or with `complete` a failure.
 */
export function testPaths(options?: Options & { complete?: boolean }): Report;
