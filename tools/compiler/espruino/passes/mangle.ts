// Shortens the names of variables.
import type { Binding, Scope } from '@babel/traverse';
import { namesIn, type Mention, type Step } from '../tree.ts';
import { isAllowed, nthName } from './short-names.ts';

/** A function or the program. Its blocks share one set of names. */
interface Frame {
  outer?: Frame;
  depth: number;
  variables: Set<Binding>;
  /** The variables and the globals that it must not hide. */
  free: Set<Binding | string>;
}

function framesOf(mentions: Mention[]): Frame[] {
  const frames = new Map<Scope, Frame>();
  function frameOf(scope: Scope): Frame {
    if (!frames.has(scope)) {
      const outer = scope.parent && frameOf(scope.parent);
      const depth = outer ? outer.depth + 1 : 0;
      const isOwn = !outer || scope.path.isFunction();
      frames.set(scope, isOwn ? { outer, depth, variables: new Set(), free: new Set() } : outer);
    }
    return frames.get(scope)!;
  }
  for (const [node, binding, scope] of mentions) {
    const home = binding && frameOf(binding.scope);
    if (binding?.identifier === node) home!.variables.add(binding);
    for (let at: Frame | undefined = frameOf(scope); at && at !== home; at = at.outer)
      at.free.add(binding ?? node.name);
  }
  return [...new Set(frames.values())].sort((a, b) => a.depth - b.depth);
}

/** The variables that are declared first get the shortest names. `chosen` have theirs already. */
export function mangle(mentions: Mention[], chosen = new Map<Binding, string>()): void {
  const names = new Map(chosen);
  for (const { variables, free } of framesOf(mentions)) {
    const taken = new Set(
      [...free, ...variables].map((it) => (typeof it === 'string' ? it : names.get(it))),
    );
    const byLongName = new Map<string, string>();
    let index = 0;
    for (const binding of variables) {
      const long = binding.identifier.name;
      let name = names.get(binding) ?? byLongName.get(long);
      while (!name) name = [nthName(index++)].find((it) => isAllowed(it) && !taken.has(it));
      byLongName.set(long, name);
      names.set(binding, name);
    }
  }
  for (const [node, binding] of mentions) if (binding) node.name = names.get(binding)!;
}

export const shortenVariables: Step = ({ path }) => mangle(namesIn(path));
