import { ownProperties } from '../babel.ts';
import { anyNode, eachPath, type Step } from '../tree.ts';
import { refuse } from '../faults.ts';
import { BEHAVIOUR_RULES } from './behaviour.ts';
import { LIBRARY_RULES } from './library.ts';
import type { Program } from './rule.ts';
import { SYNTAX_RULES } from './syntax.ts';

const RULES = [...SYNTAX_RULES, ...BEHAVIOUR_RULES, ...LIBRARY_RULES];

/** Refuses whatever Espruino lacks or treats differently. */
export const checking =
  (isModule: boolean, globals: string[]): Step =>
  (tree) => {
    const program: Program = { properties: ownProperties(tree.node), isModule, globals };
    eachPath(tree.path, anyNode, (path) => {
      for (const rule of RULES) {
        const fault = rule(path, program);
        if (fault) refuse(`Espruino lacks or mistreats ${fault[0]}`, fault[1], path);
      }
    });
  };
