// What the compiler has to refuse in the code around the machines.
import type { Binding, NodePath } from '@babel/traverse';
import { StateMachine } from 'xstate';
import type { Refusal } from '../locations/refusals.ts';
import { LOGIC_CREATORS } from '../read/exports.ts';
import { optionsOf, usesOf } from '../read/features.ts';
import type { Loaded } from '../read/load.ts';
import { isObject } from '../read/state.ts';
import { declarationOf, mentionsIn, reachedFrom, statementOf } from '../read/statements.ts';
import { contains } from '../read/syntax.ts';
import { locationOf } from '../locations/place.ts';
import { memberRefusals } from './members.ts';

const OPTIONS = ['input', 'snapshot', 'id', 'systemId', 'logger'];

/** Catches what plainly is no machine, which on the device would fail with no explanation. */
function isLogic(loaded: Loaded, use: NodePath): boolean {
  const first = use.parent.type === 'CallExpression' ? use.parent.arguments[0] : undefined;
  const binding = first?.type === 'Identifier' ? use.scope.getBinding(first.name) : undefined;
  const value = binding?.constant ? loaded.values.get(binding) : undefined;
  if (value === undefined)
    return !!loaded.machines.size || !!usesOf(loaded, ...LOGIC_CREATORS).length;
  return value instanceof StateMachine || (isObject(value) && loaded.creations.has(value));
}

function* startRefusals(loaded: Loaded): Iterable<Refusal> {
  for (const use of usesOf(loaded, 'createActor')) {
    const location = locationOf(use.node);
    if (!isLogic(loaded, use)) {
      const fix = 'Export, or start, what createMachine returns.';
      yield { location, problem: 'That is not an XState 5 machine.', fix };
    }
    for (const option of optionsOf(use)?.filter((key) => !OPTIONS.includes(key)) ?? []) {
      const problem = `createActor has no "${option}" option on the device.`;
      yield { location, problem, fix: `Remove it. The options are ${OPTIONS.join(', ')}.` };
    }
  }
}

/** The variables whose contents the definitions of the machines may depend on. */
function readAtBuild({ program, machines }: Loaded): Set<Binding> {
  const mentions = mentionsIn(program);
  const statements = new Set([...machines.keys()].map(statementOf));
  const found = new Set<Binding>();
  for (const statement of statements) {
    for (const binding of mentions.get(statement)!) {
      const uses = binding.referencePaths.filter(
        (use) => contains(statement, use) && !use.getFunctionParent(),
      );
      if (!uses.length) continue;
      found.add(binding);
      statements.add(declarationOf(binding));
      if (uses.some(({ key }) => key === 'callee'))
        for (const next of reachedFrom(mentions, [declarationOf(binding)])) found.add(next);
    }
  }
  return found;
}

/** A statement that needs the board was not run, so it must not be able to shape a machine. */
function* skipRefusals(loaded: Loaded): Iterable<Refusal> {
  if (!loaded.skipped.size) return;
  const mentions = mentionsIn(loaded.program);
  const needed = readAtBuild(loaded);
  for (const statement of loaded.skipped) {
    const shared = [...reachedFrom(mentions, [statement])].find((binding) => {
      const value = loaded.values.get(binding);
      const isData = typeof value === 'object' && !!value && !(value instanceof StateMachine);
      return needed.has(binding) && loaded.values.has(binding) && (isData || !binding.constant);
    });
    if (!shared) continue;
    yield {
      location: locationOf(statement.node),
      problem: `This needs the board, so it cannot run at build time, and may change "${shared.identifier.name}", which a machine is defined from.`,
      fix: 'Move it below the last machine.',
    };
  }
}

export const checkProgram = (loaded: Loaded): Refusal[] => [
  ...startRefusals(loaded),
  ...skipRefusals(loaded),
  ...memberRefusals(loaded),
];

/** `lost` is code that ran at build time and is not on the device, where the names in `kept` are. */
export const lostChanges = (loaded: Loaded, lost: NodePath[], kept: Set<string>): Refusal[] =>
  lost.flatMap((path) =>
    (loaded.changes.get(path) ?? [])
      .filter(({ identifier }) => kept.has(identifier.name))
      .map(({ identifier }) => ({
        location: locationOf(path.node),
        problem: `Defining a machine changes "${identifier.name}". That happens at build time only, and the device uses "${identifier.name}" too.`,
        fix: 'Do that work in a top-level constant of its own, or in a function of the machine.',
      })),
  );
