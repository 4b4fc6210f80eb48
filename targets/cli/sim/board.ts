// `sim --board`: feeds the simulator from a connected Pico.
import { UserError } from '../../../tools/errors/user-error.ts';
import { randomSeed } from '../../node/seed.ts';
import type { Simulator } from '../../node/server/index.ts';
import { BoardSession } from '../../node/session/board-session.ts';
import type { Origin } from '../../node/session/console-rig.ts';
import { notice } from '../../node/session/session.ts';
import type { ConfiguredSetup } from '../../node/setup.ts';
import { holdsAll } from '../../pico/flasher/board-storage.ts';
import type { Repl } from '../../pico/flasher/repl.ts';
import { Monitor, type Reporting } from '../../pico/monitor/monitor.ts';
import { keepAsking } from '../../pico/monitor/pace.ts';
import { bootProbed, readReport } from '../../pico/monitor/probed-board.ts';

const POLL_MS = 60;
/** The log and errors are asked for once in this many polls. */
const POLLS_TO_NEWS = 8;

export interface MirrorOptions extends Omit<Reporting, 'print'> {
  setup: ConfiguredSetup;
  seed?: number;
  startedWith?: string[];
}

export class Mirror {
  readonly #monitor: Monitor;
  #session!: BoardSession;
  #state: 'following' | 'lost' | 'restarting' = 'following';

  private constructor(
    private readonly repl: Repl,
    private readonly simulator: Simulator,
    private readonly options: MirrorOptions,
  ) {
    // The mirror prints the log itself, as it runs the same actions.
    this.#monitor = new Monitor(repl, { ...options, print() {} });
  }

  /** Restarts the board's console, since a mirror needs every input from power-on. */
  static async start(repl: Repl, simulator: Simulator, options: MirrorOptions): Promise<Mirror> {
    if (!(await holdsAll(repl, (await options.build()).files))) {
      throw new UserError(
        'The board does not hold what this source builds, so it cannot be mirrored. ' +
          'Run "statecade flash" with the same --config and --level first.',
      );
    }
    const mirror = new Mirror(repl, simulator, options);
    // The restart would wipe the last error.
    (await mirror.#monitor.catchUp()).forEach(options.warn);
    const restart = (): void => void (mirror.#state = 'restarting');
    mirror.#session = new BoardSession(await mirror.#boot(), restart, options.startedWith);
    simulator.open(mirror.#session);
    return mirror;
  }

  /** The page outlasts the board's cable, so that the run can still be read and downloaded. */
  async followUntil(stopped: AbortSignal): Promise<void> {
    const poll = (count: number): Promise<void> =>
      this.#poll(count % POLLS_TO_NEWS === 0).catch((error: unknown) => {
        if (!(error instanceof UserError)) throw error;
        this.#state = 'lost';
        const text = `The mirror has lost the board. ${error.message}`;
        this.options.warn(text);
        this.simulator.report('link', notice('warning', text));
      });
    await keepAsking(poll, POLL_MS, stopped);
    // This takes the probe away. A board that is gone has no need of that.
    await this.repl.restart('load').catch(() => {});
  }

  async #boot(): Promise<Origin> {
    const { setup, seed = randomSeed() } = this.options;
    return { setup, seed, flash: await bootProbed(this.repl, seed) };
  }

  async #poll(wantsNews: boolean): Promise<void> {
    if (this.#state === 'restarting') {
      this.#session.follow(await this.#boot());
      this.#state = 'following';
      for (const topic of ['link', 'error']) this.simulator.report(topic);
    }
    if (this.#state !== 'following') return;
    const report = await readReport(this.repl);
    if (report) this.#session.take(report);
    const [error] = wantsNews ? await this.#monitor.catchUp() : [];
    if (!error) return;
    this.options.warn(error);
    this.simulator.report('error', notice('error', `On the board: ${error}`));
  }
}
