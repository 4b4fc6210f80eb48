import { parse } from 'node:path';
import { OVERSLEEP_CURE } from '../../../tools/compiler/module.ts';
import type { BoardOptions } from '../../pico/flasher/connect.ts';
import { checkModuleName, uploadModule } from '../../pico/flasher/upload.ts';
import { agrees } from '../ask.ts';
import { moduleIn } from '../module-file.ts';
import { drawUploadProgress } from '../upload-progress.ts';

export interface UploadOptions extends BoardOptions {
  name?: string;
  start?: boolean;
  input?: unknown;
  lean?: boolean;
  yes?: boolean;
}

function starterFor(name: string, code: string, input: unknown): string {
  const options = Buffer.from(JSON.stringify({ input })).toString('base64');
  const start = `var actor=require("${name}").createActor(JSON.parse(atob("${options}"))).start()`;
  return code.includes('setTimeout') ? `${OVERSLEEP_CURE};${start}` : start;
}

export async function upload(file: string, options: UploadOptions): Promise<void> {
  const { name = parse(file).name, input, start = input !== undefined, lean, yes } = options;
  checkModuleName(name);
  const { code } = await moduleIn(file, lean);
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
