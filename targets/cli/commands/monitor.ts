import { parse } from 'node:path';
import { buildPico } from '../../pico/build/index.ts';
import { withBoard, type BoardOptions } from '../../pico/flasher/connect.ts';
import { Monitor } from '../../pico/monitor/monitor.ts';
import type { MappedFiles } from '../../pico/monitor/own-words.ts';
import { loadSetup } from '../load-setup.ts';
import { moduleIn } from '../module-file.ts';
import type { SetupOptions } from '../options.ts';
import { whenStopped } from '../stopping.ts';
import { warn } from '../warn.ts';

export interface MonitorOptions extends SetupOptions, BoardOptions {
  name?: string;
  lean?: boolean;
}

async function builderFor(
  file: string | undefined,
  options: MonitorOptions,
): Promise<() => Promise<MappedFiles>> {
  if (file) {
    const { code, map } = await moduleIn(file, options.lean);
    const { name = parse(file).name } = options;
    return () => Promise.resolve({ files: [{ name, bytes: Buffer.from(code, 'latin1') }], map });
  }
  const setup = await loadSetup(options);
  return () => buildPico(setup);
}

export async function monitor(file: string | undefined, options: MonitorOptions): Promise<void> {
  const build = await builderFor(file, options);
  await withBoard(options, async (repl) => {
    const stopped = whenStopped();
    console.error('Listening to the board. Press Ctrl-C to stop.');
    await new Monitor(repl, { build, print: console.log, warn }).followUntil(stopped);
  });
}
