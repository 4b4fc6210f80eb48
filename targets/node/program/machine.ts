import { StateMachine, type AnyStateMachine } from 'xstate';
import { UserError } from '../../../tools/errors/user-error.ts';
import { boardNamed } from '../../boards/index.ts';
import { builtInParts } from '../circuit/built-in.ts';
import type { WiredPart } from '../circuit/circuit.ts';
import { readParts } from '../circuit/read-parts.ts';
import { examine, type Exports } from './evaluate.ts';
import type { Program } from './program.ts';

const isMachine = (value: unknown): value is AnyStateMachine => value instanceof StateMachine;

/** The export that a file stands for: the default one, or else its only machine. */
export function machineExport(program: Program): string {
  const exports = examine(program);
  if (isMachine(exports.default)) return 'default';
  const names = Object.keys(exports).filter((name) => isMachine(exports[name]));
  if (names.length === 1) return names[0];
  if (isMachine((exports.default as Exports | undefined)?.machine)) {
    throw new UserError(
      `${program.path} is a game. List it under "games" in statecade.config.json, and name no file.`,
    );
  }
  if (names.length) {
    throw new UserError(
      `${program.path} exports several machines (${names.join(', ')}). End it with "export default ${names[0]}".`,
    );
  }
  const factory = Object.keys(exports).find(
    (name) => typeof exports[name] === 'function' && /createMachine/.test(exports[name].toString()),
  );
  const call = factory && `${factory === 'default' ? 'makeMachine' : factory}(…)`;
  throw new UserError(
    `${program.path} exports no XState machine${call ? ', only a function that makes one' : ''}. ` +
      `End it with "export default ${call ?? 'machine'}".`,
  );
}

export const machineIn = (program: Program): AnyStateMachine =>
  examine(program)[machineExport(program)] as AnyStateMachine;

const wired = new WeakMap<Program, WiredPart[]>();

function readAllParts(program: Program): WiredPart[] {
  const board = boardNamed(program.board);
  const own = readParts(examine(program).parts, board, program.path);
  const sources = [program, ...Object.values(program.modules ?? {})];
  const builtIn = builtInParts(
    board,
    sources.map((it) => ('code' in it ? it.code : '')).join('\n'),
  );
  const twin = own.find(({ name }) => builtIn.some((it) => it.name === name));
  if (!twin) return [...builtIn, ...own];
  throw new UserError(
    `${program.path}: parts.${twin.name}: the ${board.name} has a part of that name. Give yours another.`,
  );
}

export function partsIn(program: Program): WiredPart[] {
  if (!wired.has(program)) wired.set(program, readAllParts(program));
  return wired.get(program)!;
}
