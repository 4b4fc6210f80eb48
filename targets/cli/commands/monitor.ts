import { setTimeout as sleep } from 'node:timers/promises';
import { UserError } from '../../../tools/errors/user-error.ts';
import { withBoard } from '../../pico/flasher/connect.ts';
import { checkReach } from '../../pico/flasher/node/port.ts';
import { Monitor } from '../../pico/monitor/monitor.ts';
import { boardOptions, type BoardFlags } from '../board-options.ts';
import { loadProject, type ProjectOptions } from '../load-project.ts';
import { whenStopped } from '../stopping.ts';
import { warn } from '../warn.ts';

const RETRY_MS = 500;

export async function monitor(
  file: string | undefined,
  options: ProjectOptions & BoardFlags,
): Promise<void> {
  const project = await loadProject(file, options);
  checkReach(options.port, project.board);
  const connection = boardOptions({ ...options, board: project.board });
  // A wrong path is told at once. The console's build is slow, and waits until it is needed.
  const built = file ? await project.build() : undefined;
  const reporting = { build: async () => built ?? project.build(), print: console.log, warn };
  let stopped: AbortSignal | undefined;
  let isListening = false;

  // A watchdog's reset cuts the connection, just when there is most to hear.
  while (!stopped?.aborted) {
    try {
      await withBoard(connection, async (repl) => {
        stopped ??= whenStopped();
        isListening = true;
        console.error('Listening to the board. Press Ctrl-C to stop.');
        await new Monitor(repl, reporting).followUntil(stopped);
      });
    } catch (error) {
      if (!stopped || !(error instanceof UserError)) throw error;
      if (isListening) warn('The board has restarted, is stuck or was unplugged. Waiting for it.');
      isListening = false;
      await sleep(RETRY_MS);
    }
  }
}
