// What `run` says when the built program fails on a board.
import type { CodeMap } from '../../tools/compiler/places/source-map.ts';
import { translateError } from '../../tools/compiler/places/translate.ts';
import { printable } from '../../tools/errors/printable.ts';
import { UserError } from '../../tools/errors/user-error.ts';
import { FAULT } from '../node/device.ts';
import { framesInProgram } from '../pico/board/virtual/report.ts';
import type { PicoBuild } from '../pico/build/index.ts';
import { warn } from './warn.ts';

const FAILED = 'The program failed on the board:';

const translate = (report: string, map: CodeMap): string =>
  translateError(report, map).split('\n').map(printable).join('\n');

/** The firmware goes on after an error, and shows the console's screen for it. */
export function warnOfUncaught(report: string, map: CodeMap): void {
  if (!report.startsWith(String(FAULT))) warn(`${FAILED} ${translate(report, map)}`);
}

/** Gives back as it is an error that did not pass through the program on the virtual board. */
export function inOwnWords(error: unknown, { files, map }: PicoBuild): unknown {
  const frames = framesInProgram(error, files[0].bytes);
  if (!frames.length) return error;
  const heading = error instanceof UserError ? error.message : `${FAILED} ${String(error)}`;
  return new UserError(translate([heading, ...frames].join('\n'), map), { cause: error });
}
