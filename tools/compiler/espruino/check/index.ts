import { inspect, ownProperties } from '../babel.ts';
import { refuse, refusing } from '../faults.ts';
import { BEHAVIOUR_RULES } from './behaviour.ts';
import { LIBRARY_RULES } from './library.ts';
import type { Program } from './rule.ts';
import { SYNTAX_RULES } from './syntax.ts';

const RULES = [...SYNTAX_RULES, ...BEHAVIOUR_RULES, ...LIBRARY_RULES];

/** Refuses whatever in `code` Espruino lacks or treats differently. */
export function check(code: string, isModule = false, globals: string[] = []): void {
  let program: Program;
  refusing(() =>
    inspect(code, {
      enter(path) {
        program ??= { properties: ownProperties(path.node), isModule, globals };
        for (const rule of RULES) {
          const fault = rule(path, program);
          if (fault) refuse(`Espruino lacks or mistreats ${fault[0]}`, fault[1], path);
        }
      },
    }),
  );
}
