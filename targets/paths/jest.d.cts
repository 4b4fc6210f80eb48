export interface Options {
  /** A module that exports an XState machine. Without it, the configured games are tested. */
  machine?: string;
  /** Scenario files, or folders of them. The default is the folder `scenarios`. */
  scenarios?: string[];
  config?: string;
  /** As for `--for`. */
  board?: 'pico' | 'banglejs2' | 'puckjs' | 'pixljs' | 'esp32';
  /** The default is 1. */
  seed?: number;
  /** The search's budget, for each game or for the machine. */
  steps?: number;
  /** A state or a transition that was not taken fails too. */
  complete?: boolean;
  /** An image to play the paths on. The default is STATECADE_FIRMWARE, or the one that `get firmware` kept. */
  firmware?: string;
  /** The folder from which paths count. The default is the working folder. */
  cwd?: string;
}

export interface Finding {
  message: string;
  /** The text of a short scenario that shows it. Empty if a scenario file of yours does, or none can. */
  scenario: string;
  /** The command that replays it, or empty. */
  command: string;
}

export interface Count {
  taken: number;
  total: number;
}

export interface MachineCoverage {
  id: string;
  states: Count;
  transitions: Count;
  /** What no run can take, whatever the guards say. */
  unreachable: string[];
  /** What the chart allows, and no path took. */
  missed: string[];
  /** The key of its diagram, and the ids there of what was and was not taken. */
  diagram: { key: string; taken: string[]; missed: string[] };
}

/** What came of trying to see every state that a machine can be in. */
export interface Proof {
  /** It saw them all, and so the rules are proved. */
  isComplete: boolean;
  /** How many it saw, or the search if that saw more. */
  states: number;
  /** What a proof takes for granted, such as "for your samples". */
  assumptions: string[];
  /** Why there is none, in words that follow "no proof, since". */
  obstacle?: string;
}

export interface SearchExtent {
  /** The id of the machine or the game. */
  machine: string;
  /** What it has seen, in words that follow "The search saw". */
  extent: string;
  /** Missing if it has no rules. */
  proof?: Proof;
}

export interface RuleResult {
  /** The id of the machine or the game. */
  machine: string;
  name: string;
  /**
   * `proved` if no run can break it, and `held` if none did. `excused` if it broke only
   * among the doubts or the warnings. `untriggered` if its `whenever` never held.
   */
  status: 'proved' | 'held' | 'broken' | 'excused' | 'untriggered' | 'unchecked';
}

export interface FirmwareResult {
  version: string;
  /** The word for its board after `--for`. */
  board: string;
  /** Of the paths that cover the charts, those that were played there, wholly or in part. */
  paths: Count;
  /** What was compared after each step, in words. */
  comparing: string;
  /** The transitions that did the same there as under XState. */
  compared: number;
  /** The most that were in use. */
  variables: number;
  /** What was not played or not compared, and why. */
  leftOut: string[];
}

export interface Report {
  /** The command exits with 0, 1 or 3. */
  verdict: 'passed' | 'failed' | 'inconclusive';
  /** The verdict is `passed`. */
  passed: boolean;
  /** Why it is not, in a few words each. */
  reasons: string[];
  machines: MachineCoverage[];
  /** Errors, broken rules, differences from the board's build, misspelt actions and failed `expect` steps. */
  failures: Finding[];
  /** What the board's build refused, if anything. */
  refusals?: string;
  deadEnds: Finding[];
  /** What kept the test from telling, each with its fix. */
  obstacles: Finding[];
  rules: RuleResult[];
  /** The actions that have no implementation. */
  unimplemented: string[];
  /** Failures that may be the test's own doing, as after a guessed payload. */
  doubts: Finding[];
  /** What does not fail the test, such as an injected fault that the chart has no handler for. */
  warnings: Finding[];
  searches: SearchExtent[];
  /** The events and input whose fields were guessed. */
  guessed: string[];
  /** The promises that were also given made-up results, since their own left a transition untaken. */
  resolved: string[];
  /** Scenarios that between them take all that was covered. */
  paths: string[];
  /** The scenario files that were played. */
  tours: string[];
  /** How many paths were replayed on the board's build. */
  compared: number;
  /** How many of those were replayed there without their `fail`, `hang` and `resolve` steps. */
  comparedInPart: number;
  /** What ran the compiled code. Missing if the build was refused. */
  engine?: string;
  /** The board's name, such as Pico. */
  board: string;
  /** What a pass says nothing of, for a board whose firmware was not run. */
  notChecked?: string;
  /** Only with firmware configured. */
  firmware?: FirmwareResult;
  steps: number;
  seed: number;
}

/** Does what `statecade test` does, and gives the findings. Throws if it cannot start. */
export function explore(options?: Options): Report;

/**
 * Declares Jest tests: one for the board's build, one for the paths and one for each machine's coverage.
 * What was not reached is a `todo`, or with `complete` a failure. Some test fails unless the verdict is `passed`.
 */
export function testPaths(options?: Options): Report;
