import { UserError } from '../../../errors/user-error.ts';
import { excerptOf, inspect, ownProperties } from '../babel.ts';
import { BEHAVIOUR_RULES } from './behaviour.ts';
import { LIBRARY_RULES } from './library.ts';
import type { Program } from './rule.ts';
import { SYNTAX_RULES } from './syntax.ts';

const RULES = [...SYNTAX_RULES, ...BEHAVIOUR_RULES, ...LIBRARY_RULES];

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
        const excerpt = excerptOf(path, ({ start, end }) => code.slice(start!, end!));
        complaints.set(fault[0], `- ${fault[0]}, in: ${excerpt}\n  ${fault[1]}`);
      }
    },
  });
  if (!complaints.size) return;
  throw new UserError(
    ['Espruino lacks these, or treats them differently:', ...complaints.values()].join('\n'),
  );
}
