// What `run` says when the built program fails on a board.
import type { CodeMap } from '../../tools/compiler/locations/source-map.ts';
import { translateError } from '../../tools/compiler/locations/translate.ts';
import { printable } from '../../tools/errors/printable.ts';
import { UserError } from '../../tools/errors/user-error.ts';
import { FAULT } from '../node/device.ts';
import { framesInProgram } from '../pico/board/virtual/report.ts';
import type { StorageFile } from '../pico/build/storage.ts';
import { warn } from './warn.ts';

const FAILED = 'The program failed on the board:';

export class BoardErrors {
  constructor(private readonly build: { files: StorageFile[]; map: CodeMap }) {}

  /** The firmware goes on after an error, and shows the console's screen for it. */
  readonly warnOf = (report: string): void => {
    if (!report.startsWith(String(FAULT))) warn(`${FAILED} ${this.#translate(report)}`);
  };

  /** Gives back as it is an error that did not pass through the program on the virtual board. */
  inOwnWords(error: unknown): unknown {
    const frames = framesInProgram(error, this.build.files);
    if (!frames.length) return error;
    const heading = error instanceof UserError ? error.message : `${FAILED} ${String(error)}`;
    return new UserError(this.#translate([heading, ...frames].join('\n')), { cause: error });
  }

  #translate(report: string): string {
    return translateError(report, this.build.map).split('\n').map(printable).join('\n');
  }
}
