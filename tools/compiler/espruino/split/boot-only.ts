// Finds the globals that nothing can read once the program has started, so that their RAM is freed.
import type { NodePath } from '@babel/core';
import type { Binding, Scope } from '@babel/traverse';
import * as t from '@babel/types';
import { reachOf } from '../passes/declarations.ts';
import { callsOf, usesOf } from '../babel.ts';

/** Can this run only while the program's top level does? `callers` ends a search that goes round. */
function runsAtBoot(code: NodePath, callers: t.Node[] = []): boolean {
  const fn = code.getFunctionParent();
  if (!fn) return true;
  if (callers.includes(fn.node) || ('id' in fn.node && fn.node.id)) return false;
  const calls = fn.key === 'callee' ? [fn.parentPath] : callsOf(fn);
  return !!calls?.every((it) => it.isCallExpression() && runsAtBoot(it, [...callers, fn.node]));
}

/** One that is declared in a branch or by a loop may not be there to be cleared. */
export const bootOnlyIn = (program: Scope): Binding[] =>
  Object.values(program.bindings).filter(
    (binding) =>
      binding.referenced &&
      t.isProgram(reachOf(binding)) &&
      usesOf(binding).every((use) => runsAtBoot(use)),
  );
