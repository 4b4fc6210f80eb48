import { ownProperties } from '../babel.ts';
import { anyNode, eachPath, pathsIn, type Step, type Tree } from '../tree.ts';
import { refuse } from '../faults.ts';
import { BEHAVIOUR_RULES, hoisting } from './behaviour.ts';
import { LIBRARY_RULES, unknownGlobal } from './library.ts';
import type { Program } from './rule.ts';
import { beyondJit, SYNTAX_RULES } from './syntax.ts';

const RULES = [...SYNTAX_RULES, ...BEHAVIOUR_RULES, ...LIBRARY_RULES];
/** Half of all nodes are names, and only these rules have anything to say of one. */
const NAME_RULES = [unknownGlobal];

/** Refuses whatever Espruino lacks or treats differently. */
export const checking =
  (isModule: boolean, globals: string[]): Step =>
  (tree) => {
    const program: Program = { properties: ownProperties(tree.node), isModule, globals };
    eachPath(tree.path, anyNode, (path) => {
      for (const rule of path.type === 'Identifier' ? NAME_RULES : RULES) {
        const fault = rule(path, program);
        if (fault) refuse(`Espruino lacks or mistreats ${fault[0]}`, fault[1], path);
      }
    });
  };

/**
 * A quick look at code that is lowered and no more. What it dislikes may yet be dropped or rewritten,
 * so only the check itself can refuse.
 */
export function looksFit(lowered: Tree, isModule: boolean, globals: string[]): boolean {
  const rules = RULES.filter((rule) => rule !== hoisting && rule !== beyondJit);
  const program: Program = { properties: ownProperties(lowered.node), isModule, globals };
  return !pathsIn(lowered.path, anyNode).some((path) => rules.some((rule) => rule(path, program)));
}
