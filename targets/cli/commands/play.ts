import { createNodeDevice } from '../../node/node-device.ts';
import { defaultSavePath } from '../../node/save/save-file.ts';
import { playInTerminal } from '../../node/terminal/play.ts';
import { requireTerminal } from '../../node/terminal/terminal.ts';
import { loadSetup } from '../load-setup.ts';
import type { DeviceOptions } from '../options.ts';
import { withMemory } from '../with-memory.ts';

/** What a shell reports for a program that Ctrl-C ended. */
const INTERRUPTED = 130;

export async function play({
  seed,
  save = defaultSavePath(),
  ...files
}: DeviceOptions): Promise<void> {
  requireTerminal();
  const setup = await loadSetup(files);
  const ending = await withMemory(save, (memory) =>
    playInTerminal(createNodeDevice({ setup, seed, memory })),
  );
  if (ending === 'interrupted') process.exitCode = INTERRUPTED;
}
