// What `run` says when the built program fails on a board.
import type { CodeMap } from '../../tools/compiler/places/source-map.ts';
import { translateError } from '../../tools/compiler/places/translate.ts';
import { printable } from '../../tools/errors/printable.ts';
import { UserError } from '../../tools/errors/user-error.ts';
import { FAULT } from '../node/device.ts';
import { framesInProgram } from '../pico/board/virtual/report.ts';
import type { StorageFile } from '../pico/build/storage.ts';
import { warn } from './warn.ts';

interface Build {
  files: StorageFile[];
  map?: CodeMap;
}

const FAILED = 'The program failed on the board:';

export class BoardErrors {
  #map?: Promise<CodeMap | undefined>;
  /** Settles once every warning so far has been printed. */
  warned: Promise<void> = Promise.resolve();

  /** Most runs need no map, so `buildWithMap` is called only at the first error. */
  constructor(
    private readonly files: StorageFile[],
    private readonly buildWithMap: () => Promise<Build>,
  ) {}

  /** The firmware goes on after an error, and shows the console's screen for it. */
  readonly warnOf = (report: string): void => {
    if (report.startsWith(String(FAULT))) return;
    this.warned = this.warned.then(async () => warn(`${FAILED} ${await this.#translate(report)}`));
  };

  /** Gives back as it is an error that did not pass through the program on the virtual board. */
  async inOwnWords(error: unknown): Promise<unknown> {
    const frames = framesInProgram(error, this.files[0].bytes);
    if (!frames.length) return error;
    const heading = error instanceof UserError ? error.message : `${FAILED} ${String(error)}`;
    return new UserError(await this.#translate([heading, ...frames].join('\n')), { cause: error });
  }

  async #translate(report: string): Promise<string> {
    // If the source has been edited since, its map would mislead, or it may not build at all.
    this.#map ??= this.buildWithMap().then(
      ({ files, map }) => (Buffer.compare(files[0].bytes, this.files[0].bytes) ? undefined : map),
      () => undefined,
    );
    const map = await this.#map;
    return (map ? translateError(report, map) : report).split('\n').map(printable).join('\n');
  }
}
