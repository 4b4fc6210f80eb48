import { parse } from 'node:path';
import type { BoardOptions } from '../../pico/flasher/connect.ts';
import { checkModuleName, uploadModule } from '../../pico/flasher/upload.ts';
import { installing } from '../installing.ts';
import { moduleIn } from '../module-file.ts';

export interface UploadOptions extends BoardOptions {
  name?: string;
  start?: boolean;
  input?: unknown;
  lean?: boolean;
  yes?: boolean;
}

export async function upload(file: string, options: UploadOptions): Promise<void> {
  const { name = parse(file).name, input, start = input !== undefined, lean } = options;
  checkModuleName(name);
  const { code, map } = await moduleIn(file, lean);
  const status = await uploadModule({
    ...installing(options),
    name,
    code: Buffer.from(code, 'latin1'),
    map,
    start,
    input,
  });
  console.log(`${name} is on the board and checked: ${code.length.toLocaleString('en')} bytes.`);
  if (!status) console.log(`To run it there: require("${name}").createActor().start()`);
  else if (status === 'active')
    console.log('It is running as `actor`, and starts at every power-on.');
  else
    console.log(
      `It started as \`actor\` and is already ${status}. It starts again at every power-on.`,
    );
}
