import type { AnyStateMachine } from 'xstate';
import { StateMachine } from 'xstate';
import { UserError } from '../../../tools/errors/user-error.ts';
import { examine, type Exports } from './evaluate.ts';
import type { Program } from './program.ts';

/** The machine that a file stands for: its default export, or else the only one that it exports. */
export function machineIn(program: Program, exports: Exports = examine(program)): AnyStateMachine {
  const isMachine = (value: unknown): value is AnyStateMachine => value instanceof StateMachine;
  if (isMachine(exports.default)) return exports.default;
  const names = Object.keys(exports).filter((name) => isMachine(exports[name]));
  if (names.length === 1) return exports[names[0]] as AnyStateMachine;
  if (isMachine((exports.default as Exports | undefined)?.machine)) {
    throw new UserError(
      `${program.path} is a game. List it under "games" in statecade.config.json, and name no file.`,
    );
  }
  throw new UserError(
    `${program.path} exports ${names.length ? `several machines (${names.join(', ')})` : 'no XState machine'}. ` +
      `End it with "export default ${names[0] ?? 'machine'}".`,
  );
}
