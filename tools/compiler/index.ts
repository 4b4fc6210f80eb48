// The chart compiler: read the machines with real XState, check them, write each as plain functions,
// and put those where the machines stood. docs/compiler.md has the supported features.
import type { NodePath } from '@babel/traverse';
import { checkMachine } from './check/machine.ts';
import { checkProgram, dependsOnChance, lostChanges } from './check/program.ts';
import type { Marks } from './emit/marks.ts';
import { writeProgram, type Written } from './emit/program.ts';
import { runtimeFor } from './emit/runtime-source.ts';
import { Refused, type Refusal } from './places/refusals.ts';
import { withDataHoisted } from './read/data.ts';
import { readFeatures, type Features } from './read/features.ts';
import { withSafeNames } from './read/hygiene.ts';
import { inventoryOf, machinesIn } from './read/inventory.ts';
import { load, outermostCalls, type Loaded } from './read/load.ts';
import { Names } from './read/names.ts';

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
}

interface Compiled extends Written {
  features: Features;
}

function compile(loaded: Loaded, { snapshots, lean, marks }: CompileOptions): Compiled {
  const isOpen = snapshots ?? loaded.program.get('body').some((one) => one.isExportDeclaration());
  const states = new Map(machinesIn(loaded).map((one) => [one, inventoryOf(loaded, one)]));
  const features = readFeatures(
    loaded,
    [...states.values()].flat(),
    isOpen && (lean ? 'lean' : 'whole'),
  );
  const names = new Names(loaded);
  const checks = new Map(
    [...states].map(([one, own]) => [one, checkMachine(own, names, features)]),
  );
  const sound = new Map([...states].filter(([machine]) => !checks.get(machine)!.refusals.length));
  const written = writeProgram(sound, names, features, marks);

  // A machine that the program does not use may be as it likes.
  const used = new Set(written.machines);
  for (const machine of used) checks.get(machine)!.machines.forEach((next) => used.add(next));
  const lost: NodePath[] = [...outermostCalls(loaded), ...written.dropped];
  const refusals: Refusal[] = [
    ...checkProgram(loaded),
    ...[...used].flatMap((machine) => checks.get(machine)!.refusals),
    ...lostChanges(loaded, lost, written.names),
    ...written.refusals,
  ];
  return { ...written, features, refusals };
}

/** Takes one flat ES module that imports XState, and gives one that does not. */
export function compileCharts(source: string, options: CompileOptions = {}): string {
  const parsed = withDataHoisted(withSafeNames(source));
  const loaded = load(parsed);
  const { code, names, features, charts, refusals } = compile(loaded, options);
  if (loaded.usedChance && !refusals.length) {
    const plain = { ...options, marks: undefined };
    const codes = [0, 0.25, 0.5, 0.75].map((luck) => compile(load(parsed, luck), plain).code);
    if (new Set(codes).size > 1)
      refusals.push(dependsOnChance(loaded, outermostCalls(loaded).at(-1)!));
  }
  if (refusals.length) throw new Refused(refusals);
  return runtimeFor([...names], features, charts) + code;
}
