// The chart compiler: read the machines with real XState, check them, write each as plain functions,
// and put those where the machines stood. docs/compiler.md has the supported features.
import { generate } from '@babel/generator';
import type { NodePath } from '@babel/traverse';
import * as t from '@babel/types';
import type { AnyStateMachine } from 'xstate';
import { checkRandomness } from './check/randomness.ts';
import { checkLeftovers } from './check/leftovers.ts';
import { checkMachine, type Checked } from './check/machine.ts';
import { checkProgram, lostChanges } from './check/program.ts';
import { dumpsOf } from './dump.ts';
import { keyOf } from './build.ts';
import { Marks } from './emit/marks.ts';
import { writeProgram, type Written } from './emit/program.ts';
import { noteRoles } from './emit/roles.ts';
import { withRuntime } from './emit/runtime-source.ts';
import { parseModule, Tree } from './espruino/tree.ts';
import { Refused, type Refusal } from './locations/refusals.ts';
import { hoistData } from './read/data.ts';
import { readFeatures, type Features } from './read/features.ts';
import { makeNamesSafe, ownKeysIn } from './read/hygiene.ts';
import { machinesIn } from './read/inventory.ts';
import { load, outermostCalls, type Loaded, type RandomShift } from './read/load.ts';
import { Names } from './read/names.ts';
import { tablesOf, type Inventory } from './read/tables.ts';
import { withReached } from './reached.ts';

export interface CompileOptions {
  /**
   * Whether code outside the program can reach its actors, which then have all their methods. By
   * default it can if the program exports anything. Otherwise they have those that it uses.
   */
  snapshots?: boolean;
  /** Leaves out `can`, `children` and resuming from a snapshot, unless the program itself uses them. */
  lean?: boolean;
  /** Makes each transition announce itself, and collects their names. */
  marks?: Marks;
  /** For tests: writes a chart as a table even where that saves no RAM. */
  alwaysTable?: boolean;
}

interface Compiled extends Written {
  features: Features;
  refusals: Refusal[];
}

function compile(loaded: Loaded, { snapshots, lean, ...forCharts }: CompileOptions): Compiled {
  const isOpen = snapshots ?? loaded.program.get('body').some((one) => one.isExportDeclaration());
  const machines = machinesIn(loaded);
  const outside = isOpen && (lean ? 'lean' : 'whole');
  const features = readFeatures(loaded, [...machines.values()].flat(), outside);
  const names = new Names(loaded);
  const checks = new Map<AnyStateMachine, Checked>();
  const sound = new Map<AnyStateMachine, Inventory>();
  for (const [machine, states] of machines) {
    const inventory = { states, tables: tablesOf(states, features) };
    checks.set(machine, checkMachine(inventory, names));
    if (!checks.get(machine)!.refusals.length) sound.set(machine, inventory);
  }
  const written = writeProgram(sound, names, features, forCharts);

  // A machine that the program does not use may be as it likes.
  const used = withReached(written.machines, (machine) => checks.get(machine)!.machines);
  const lost: NodePath[] = [...outermostCalls(loaded), ...written.dropped];
  const refusals: Refusal[] = [
    ...checkProgram(loaded),
    ...[...used].flatMap((machine) => checks.get(machine)!.refusals),
    ...lostChanges(loaded, lost, written.names),
    ...checkLeftovers(written.leftovers),
  ];
  return { ...written, features, refusals };
}

/** Uses up one flat ES module that imports XState, and gives one that does not. */
export function compileTree(file: t.File, options: CompileOptions = {}): t.File {
  const dump = dumpsOf('charts');
  const tree = new Tree(dump('bundle', file));
  const ownKeys = ownKeysIn(tree.node);
  makeNamesSafe(tree);
  hoistData(tree);
  dump('data hoisted', file);
  const { path: program } = tree;
  const loaded = load(program);
  const { features, refusals, ...written } = compile(loaded, options);
  if (refusals.length) throw new Refused(refusals);
  const isSameWith = (shiftOf: RandomShift): boolean =>
    keyOf(
      compile(load(program, shiftOf), { ...options, marks: options.marks && new Marks() }).body,
    ) === keyOf(written.body);
  const frozen = checkRandomness(loaded, isSameWith);
  if (frozen.length) throw new Refused(frozen);
  const whole = withRuntime(written, features);
  noteRoles(whole, ownKeys);
  return dump('compiled', t.file(whole, file.comments));
}

export const compileCharts = (source: string, options?: CompileOptions): string =>
  generate(compileTree(parseModule(source), options)).code;
