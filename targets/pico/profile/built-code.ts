// A build's files as one text, as its map has them: from an address in flash to a line of the source.
import { lastUpTo } from '../../../tools/compiler/locations/lines.ts';
import { pointsOf, type Point } from '../../../tools/compiler/locations/source-map.ts';
import type { Build } from '../build/storage.ts';
import type { Call } from './lexer.ts';

export interface Place {
  file: string;
  line: number;
  /** What the source calls the variable there, or the function whose call ends there. */
  name?: string;
}

/** Some of the board's memory. */
export interface Region {
  address: number;
  bytes: Uint8Array;
}

export class BuiltCode {
  readonly text: string;
  /** Where each file starts in `text`. */
  readonly #starts: number[] = [];
  readonly #points: Point[];
  readonly #offsets: number[];
  #addresses: number[] = [];

  constructor(readonly build: Build) {
    const texts = build.files.map(({ bytes }) => Buffer.from(bytes).toString('latin1'));
    texts.reduce((start, text) => (this.#starts.push(start), start + text.length + 1), 0);
    this.text = texts.join('\n');
    this.#points = build.map ? pointsOf(build.map, this.text) : [];
    this.#offsets = this.#points.map(([offset]) => offset);
  }

  /** To be done again whenever Storage may have been compacted. */
  findIn(regions: Region[]): void {
    this.#addresses = this.build.files.map((file) => {
      for (const { address, bytes } of regions) {
        const at = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length).indexOf(file.bytes);
        if (at >= 0) return address + at;
      }
      return NaN;
    });
  }

  /** Undefined for an address that is in none of the files. */
  offsetOf(address: number): number | undefined {
    const index = this.#addresses.findIndex(
      (from, at) => address >= from && address < from + this.build.files[at].bytes.length,
    );
    return index < 0 ? undefined : this.#starts[index] + address - this.#addresses[index];
  }

  isTopLevel({ start }: Call): boolean {
    return this.#starts.includes(start);
  }

  /** The name of the Espruino module that an offset is in, if it is in one. */
  moduleAt(offset: number): string | undefined {
    const index = lastUpTo(this.#starts, offset);
    return index && this.build.modules ? this.build.files[index].name : undefined;
  }

  /** Undefined in the runtime and the library. */
  placeOf({ start, at }: Call): Place | undefined {
    // What comes before a function's first segment is not in that function.
    const index = Math.max(lastUpTo(this.#offsets, at), lastUpTo(this.#offsets, start - 1) + 1);
    const [offset, source, line = 0, , name] = this.#points[index] ?? [];
    if (source === undefined) return undefined;
    const { sources, names } = this.build.map!;
    const isNamed = offset === at && name !== undefined;
    return { file: sources[source], line: line + 1, ...(isNamed && { name: names[name] }) };
  }
}
