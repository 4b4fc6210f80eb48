import { withBoard, type BoardOptions } from '../../pico/flasher/connect.ts';
import { Monitor } from '../../pico/monitor/monitor.ts';
import { loadProject, type ProjectOptions } from '../load-project.ts';
import { whenStopped } from '../stopping.ts';
import { warn } from '../warn.ts';

export async function monitor(
  file: string | undefined,
  options: ProjectOptions & BoardOptions,
): Promise<void> {
  const project = await loadProject(file, options);
  // A wrong path is told at once. The console's build is slow, and waits until it is needed.
  const built = file ? await project.build() : undefined;
  await withBoard(options, async (repl) => {
    const stopped = whenStopped();
    console.error('Listening to the board. Press Ctrl-C to stop.');
    const reporting = { build: async () => built ?? project.build(), print: console.log, warn };
    await new Monitor(repl, reporting).followUntil(stopped);
  });
}
