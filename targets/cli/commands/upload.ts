import { parse } from 'node:path';
import { bundleModule, OVERSLEEP_CURE } from '../../../tools/compiler/module.ts';
import { readBytes } from '../../node/read-bytes.ts';
import { LARGEST_TEXT_BYTES } from '../../node/text-file.ts';
import type { BoardOptions } from '../../pico/flasher/connect.ts';
import { checkModuleName, uploadModule } from '../../pico/flasher/upload.ts';
import { agrees } from '../ask.ts';
import { drawUploadProgress } from '../upload-progress.ts';

export interface UploadOptions extends BoardOptions {
  name?: string;
  start?: boolean;
  input?: unknown;
  lean?: boolean;
  yes?: boolean;
}

/** What `compile` wrote is taken as it is, and any other file is compiled. */
async function codeOf(file: string, lean?: boolean): Promise<string> {
  const text = Buffer.from(await readBytes(file, LARGEST_TEXT_BYTES)).toString('latin1');
  const isCompiled = /\bexports\.createActor\b/.test(text) && !/["']xstate["']/.test(text);
  return isCompiled ? text : (await bundleModule(file, { withMap: false, lean })).code;
}

function starterFor(name: string, code: string, input: unknown): string {
  const options = Buffer.from(JSON.stringify({ input })).toString('base64');
  const start = `var actor=require("${name}").createActor(JSON.parse(atob("${options}"))).start()`;
  return code.includes('setTimeout') ? `${OVERSLEEP_CURE};${start}` : start;
}

export async function upload(file: string, options: UploadOptions): Promise<void> {
  const { name = parse(file).name, input, start = input !== undefined, lean, yes } = options;
  checkModuleName(name);
  const code = await codeOf(file, lean);
  await uploadModule({
    ...options,
    name,
    code: Buffer.from(code, 'latin1'),
    starter: start ? starterFor(name, code, input) : undefined,
    mayReplace: async (files) =>
      !!yes || agrees(`The board holds ${files.join(' and ')}. Replace it?`),
    onProgress: drawUploadProgress,
  });
  console.log(
    `${name} is on the board and checked: ${code.length.toLocaleString('en')} bytes.\n` +
      (start
        ? 'It is running as `actor`, and starts at every power-on.'
        : `To run it there: require("${name}").createActor().start()`),
  );
}
