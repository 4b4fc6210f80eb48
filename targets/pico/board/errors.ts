// What is said when the built program fails on a simulated board.
import { fromBytes } from '../../../tools/compiler/espruino/bytes.ts';
import { translateError } from '../../../tools/compiler/locations/translate.ts';
import { printable } from '../../../tools/errors/printable.ts';
import { UserError } from '../../../tools/errors/user-error.ts';
import { placesOf } from '../../node/program/places.ts';
import type { Build } from '../build/storage.ts';
import { framesInProgram } from './virtual/report.ts';

const FAILED = 'The program failed on the board:';
const MODULE_FRAME = /^( +at (?:.* \()?)([^\s(]+):(\d+):\d+(?=\)?$)/gm;

/** The firmware names a module as Storage does. Its lines are those of its file, but not its columns. */
export function translate(report: string, { files, map, modules = {} }: Build): string {
  const text = fromBytes(report);
  return (map ? translateError(text, map, files[0].name) : text)
    .replace(MODULE_FRAME, (frame, start: string, name: string, line: string) => {
      const module = Object.hasOwn(modules, name) && modules[name];
      return module && 'path' in module ? `${start}${module.path}:${line}` : frame;
    })
    .split('\n')
    .map(printable)
    .join('\n');
}

/** For the message and the stack that the firmware gives. */
export const describeFailure = (report: string, build: Build): string =>
  `${FAILED} ${translate(report, build)}`;

/** Gives back as it is an error that did not pass through the program on the virtual board. */
export function inOwnWords(error: unknown, build: Build): unknown {
  const frames = framesInProgram(error, build.files);
  if (!frames.length) return error;
  const heading = error instanceof UserError ? error.message : `${FAILED} ${String(error)}`;
  const inModules =
    error instanceof UserError
      ? []
      : placesOf(error)
          .filter(({ isModule }) => isModule)
          .map(({ at }) => `    at ${at}`);
  return new UserError(translate([heading, ...inModules, ...frames].join('\n'), build), {
    cause: error,
  });
}
