// `sim --board`: feeds the simulator from a connected Pico.
import { setTimeout as sleep } from 'node:timers/promises';
import { UserError } from '../../../tools/errors/user-error.ts';
import { randomSeed } from '../../node/seed.ts';
import type { Simulator } from '../../node/server/index.ts';
import { BoardSession, type BoardReport } from '../../node/session/board-session.ts';
import { notice, type Simulation } from '../../node/session/session.ts';
import { filesOf, type Build } from '../../pico/build/storage.ts';
import { holdsAll } from '../../pico/flasher/ownership.ts';
import type { Repl } from '../../pico/flasher/repl.ts';
import { Monitor } from '../../pico/monitor/monitor.ts';
import { keepAsking } from '../../pico/monitor/pace.ts';
import { bootProbed, readReport, type Probe } from '../../pico/monitor/probe.ts';
import type { Project, SessionOptions } from '../../project/project.ts';
import { warn } from '../warn.ts';

const POLL_MS = 60;
/** The log and errors are asked for once in this many polls. */
const POLLS_TO_NEWS = 8;

export class Mirror {
  readonly #monitor: Monitor;
  #session!: BoardSession;
  #state: 'following' | 'lost' | 'restarting' = 'following';

  private constructor(
    private readonly repl: Repl,
    private readonly simulator: Simulator,
    private readonly probe: Probe,
    private readonly seed: number | undefined,
    build: Build,
  ) {
    // The mirror prints the log itself, as it runs the same actions.
    this.#monitor = new Monitor(repl, { build: () => Promise.resolve(build), warn, print() {} });
  }

  /** Restarts the board's program, since a mirror needs every input from power-on. */
  static async start(
    repl: Repl,
    simulator: Simulator,
    project: Project,
    options: SessionOptions,
  ): Promise<Mirror> {
    const build = await project.build(options);
    if (!(await holdsAll(repl, filesOf(build)))) {
      throw new UserError(
        'The board does not hold what this source builds, so it cannot be mirrored. ' +
          'Run "statecade flash" with the same file and options first.',
      );
    }
    const mirror = new Mirror(repl, simulator, await project.probe(options), options.seed, build);
    // The restart would wipe the last error.
    (await mirror.#monitor.catchUp()).forEach(warn);
    await mirror.#monitor.prepare();
    const restart = (): void => void (mirror.#state = 'restarting');
    const [simulation, report] = await mirror.#boot();
    mirror.#session = new BoardSession(simulation, restart);
    mirror.#session.take(report);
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
        warn(text);
        this.simulator.report('link', notice('warning', text));
      });
    await keepAsking(poll, POLL_MS, stopped);
    // This takes the probe away. A board that is gone has no need of that.
    await this.repl.restart('load').catch(() => {});
  }

  /** The mirror can boot only once it knows what the board found as it did. */
  async #boot(): Promise<[Simulation, BoardReport]> {
    const simulation = await bootProbed(this.repl, this.probe, this.seed ?? randomSeed());
    for (;;) {
      await sleep(POLL_MS);
      const report = await readReport(this.repl, this.probe);
      if (report) return [simulation, report];
    }
  }

  async #poll(wantsNews: boolean): Promise<void> {
    if (this.#state === 'restarting') {
      const [simulation, report] = await this.#boot();
      this.#session.follow(simulation);
      this.#session.take(report);
      this.#state = 'following';
      for (const topic of ['link', 'error']) this.simulator.report(topic);
    }
    if (this.#state !== 'following') return;
    const report = await readReport(this.repl, this.probe);
    if (report) this.#session.take(report);
    const [error] = wantsNews ? await this.#monitor.catchUp() : [];
    if (!error) return;
    warn(error);
    this.simulator.report('error', notice('error', `On the board: ${error}`));
  }
}
