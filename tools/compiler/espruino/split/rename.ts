// Names the variables that outlast a call, which takes knowing which files are run in one scope.
import type { Binding, Scope } from '@babel/traverse';
import { logicOf, type Chunk } from './chunks.ts';
import type { Part } from './declarations.ts';
import { mangle } from '../passes/mangle.ts';
import { isAllowed, nthName, stableNames } from '../passes/short-names.ts';

/** Every machine's parameters, so that its line in the boot file does not depend on its body. */
export const PARAMETERS = ['a', 'b', 'c'];
/** The function that reads a file. */
export const READER = '$';

function countUses(parts: Part[], isCounted: (binding: Binding) => boolean): Map<Binding, number> {
  const counts = new Map<Binding, number>();
  for (const [, binding] of parts.flatMap(({ names }) => names))
    if (binding && isCounted(binding)) counts.set(binding, (counts.get(binding) ?? 0) + 1);
  return counts;
}

const ownPartsOf = ({ owners, parts }: Chunk): Part[] =>
  owners.length > 1 ? parts : [...parts, ...owners];

export function rename(program: Scope, parts: Part[], chunks: Chunk[]): void {
  const mentions = parts.flatMap(({ names }) => names);
  const foreign = mentions.flatMap(([{ name }, binding]) => (binding ? [] : name));
  const reserved = new Set([...PARAMETERS, READER, ...foreign]);
  const moved = new Set(chunks.flatMap((chunk) => chunk.parts.map(({ binding }) => binding)));

  const globals = [...countUses(parts, (it) => it.scope === program && !moved.has(it))];
  const counts = new Map(globals.map(([{ identifier }, count]) => [identifier.name, count]));
  // Code that the host types into the board's console keeps its globals under a `$`.
  const short = stableNames(counts, (name) => !reserved.has(name) && !name.startsWith('$'));
  const names = new Map(globals.map(([it]) => [it, short.get(it.identifier.name)!]));

  for (const chunk of chunks) {
    const [machine] = chunk.owners;
    const logic = chunk.owners.length === 1 ? logicOf(machine) : undefined;
    // A name may hide a global that no file in the same scope mentions.
    const neighbours = chunks.filter(({ owners }) =>
      owners.some((it) => chunk.owners.includes(it)),
    );
    const seen = countUses(neighbours.flatMap(ownPartsOf), () => true);
    const taken = new Set([...reserved, ...[...seen.keys()].map((it) => names.get(it))]);
    const own = countUses(
      ownPartsOf(chunk),
      (it) => it.scope.block === logic || chunk.parts.some(({ binding }) => binding === it),
    );
    let index = 0;
    for (const [binding] of [...own].sort((a, b) => b[1] - a[1])) {
      let name = binding.kind === 'param' ? PARAMETERS[binding.path.key as number] : undefined;
      while (!name) name = [nthName(index++)].find((it) => isAllowed(it) && !taken.has(it));
      names.set(binding, name);
    }
  }

  mangle(mentions, names);
}
