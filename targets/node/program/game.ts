import { StateMachine } from 'xstate';
import type { Game } from '../../../machines/game.ts';
import { UserError } from '../../../tools/errors/user-error.ts';
import { examineGame } from './evaluate.ts';
import type { Program } from './program.ts';

const hasMachine = (value: unknown): boolean =>
  (Object(value) as Partial<Game>).machine instanceof StateMachine;

/** The name of the export that is the game: `default`, or else the only game that there is. */
export function gameExportOf(program: Program): string {
  if (program.modules) {
    throw new UserError(
      `${program.path} calls require, and a game has none of the modules of Espruino or of Node. Use import.`,
    );
  }
  const exports = examineGame(program);
  const names = Object.keys(exports).filter((name) => hasMachine(exports[name]));
  if (names.includes('default')) return 'default';
  if (names.length === 1) return names[0];
  const found =
    exports.default instanceof StateMachine
      ? 'a machine, and not a game'
      : names.length
        ? `several games (${names.join(', ')})`
        : 'no game';
  throw new UserError(
    `${program.path} exports ${found}. ` +
      'End it with "export default { name, key, icon, colour, help, places, machine }".',
  );
}
