import { ownProperties } from '../babel.ts';
import { anyNode, eachPath, type Step } from '../tree.ts';
import { refuse } from '../faults.ts';
import { BEHAVIOUR_RULES } from './behaviour.ts';
import { absenceAt, LIBRARY_RULES } from './library.ts';
import type { Absent, Program, Rule } from './rule.ts';
import { GRAMMAR_RULES, SYNTAX_RULES } from './syntax.ts';

const RULES = [SYNTAX_RULES, GRAMMAR_RULES, BEHAVIOUR_RULES, LIBRARY_RULES].flatMap((rules) =>
  Object.values<Rule>(rules),
);

/** Refuses whatever Espruino lacks or treats differently. */
export const checking =
  (isModule: boolean, declared: string[], absent: Absent = {}): Step =>
  (tree) => {
    const globals = isModule ? [...declared, 'exports'] : declared;
    const program: Program = { properties: ownProperties(tree.node), globals };
    eachPath(tree.path, anyNode, (path) => {
      const absence = absenceAt(path, globals, absent);
      if (absence) return refuse(...absence, path);
      for (const rule of RULES) {
        const fault = rule(path, program);
        if (fault) refuse(`Espruino lacks or mistreats ${fault[0]}`, fault[1], path);
      }
    });
  };
