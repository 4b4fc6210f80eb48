// An error on the virtual board, with positions as Espruino would give them.
import { lastUpTo, Lines } from '../../../../tools/compiler/locations/lines.ts';
import type { StorageFile } from '../../build/storage.ts';
import { link } from './link.ts';
import { bodyFor, BODY_START } from './realm.ts';

const IN_PROGRAM = /^ +at (?:.* \()?\.bootcde:(\d+):(\d+)\)?$/gm;

/** A machine's module runs as it is, under its own name, below the two lines that `Function` adds. */
const framesInModule = (stack: string, { name }: StorageFile): string[] =>
  [...stack.matchAll(/^ +at (?:.* \()?([^ ()]+):(\d+):(\d+)\)?$/gm)]
    .filter(([, file]) => file === name)
    .map(([, , line, column]) => `    at ${name}:${+line - 2}:${column}`);

/** The frames of an error's stack that are in these files. */
export function framesInProgram(error: unknown, files: readonly StorageFile[]): string[] {
  const { stack = '' } = Object(error) as Error;
  const frames = [...stack.matchAll(IN_PROGRAM)];
  if (!frames.length) return framesInModule(stack, files[0]);
  const inText: number[] = [];
  const inFiles: [StorageFile, number][] = [];
  const code = link(files, (text, ...place) => void (inText.push(text), inFiles.push(place)));
  const body = new Lines(bodyFor(code));
  return frames.flatMap((frame) => {
    const offset = body.offsetOf({ line: +frame[1], column: +frame[2] - 1 }) - BODY_START.length;
    if (offset < 0 || offset >= code.length) return [];
    const [{ name, bytes }, at] = inFiles[lastUpTo(inText, offset)];
    const { line, column } = new Lines(Buffer.from(bytes).toString('latin1')).positionOf(at);
    return `    at ${name}:${line}:${column + 1}`;
  });
}
