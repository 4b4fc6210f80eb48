import { UserError } from '../../../user-error.ts';
import { inspect, ownProperties } from '../babel.ts';
import { BEHAVIOUR_RULES } from './behaviour.ts';
import { LIBRARY_RULES } from './library.ts';
import type { Program } from './rule.ts';
import { SYNTAX_RULES } from './syntax.ts';

const RULES = [...SYNTAX_RULES, ...BEHAVIOUR_RULES, ...LIBRARY_RULES];
const EXCERPT_LENGTH = 120;

/** Throws a UserError that lists whatever in `code` Espruino lacks or treats differently. */
export function check(code: string, isModule = false): void {
  const complaints = new Map<string, string>();
  let program: Program;
  inspect(code, {
    enter(path) {
      program ??= { properties: ownProperties(path.node), isModule };
      for (const rule of RULES) {
        const fault = rule(path, program);
        if (!fault || complaints.has(fault[0])) continue;
        // A lone name says little, so show what it stands in.
        const { start, end } =
          path.isIdentifier() || path.key === 'callee' ? path.parent : path.node;
        const source = code.slice(start!, end!).replace(/\s+/g, ' ');
        const excerpt =
          source.length > EXCERPT_LENGTH ? `${source.slice(0, EXCERPT_LENGTH)}…` : source;
        complaints.set(fault[0], `- ${fault[0]}, in: ${excerpt}\n  ${fault[1]}`);
      }
    },
  });
  if (!complaints.size) return;
  throw new UserError(
    ['Espruino lacks these, or treats them differently:', ...complaints.values()].join('\n'),
  );
}
