// The project whose parts are the LCD, the matrix, the joystick, the buzzer and the save.
import { fileURLToPath } from 'node:url';
import type { AnyStateMachine } from 'xstate';
import type { FolderOptions } from '../../tools/chart/export/folder.ts';
import type { Board } from '../boards/board.ts';
import { boardNamed } from '../boards/index.ts';
import { FAULT, type Device } from '../node/device.ts';
import { FlashMemory } from '../node/flash-memory.ts';
import { readLevel } from '../node/levels/read-level.ts';
import { CONSOLE_PARTS } from '../node/parts/index.ts';
import type { Start } from '../node/parts/part.ts';
import { parseScenario } from '../node/scenario/parse.ts';
import { consoleFor } from '../node/scenario/preamble.ts';
import type { Session } from '../node/session/session.ts';
import {
  cartridgeOf,
  defaultSetup,
  machinesOf,
  rulesOf,
  type ConfiguredSetup,
} from '../node/setup.ts';
import type { Plan } from '../paths/plan.ts';
import { describeFailure } from '../pico/board/errors.ts';
import { FirmwareConsole } from '../pico/board/firmware/console-device.ts';
import type { Sample } from '../pico/board/ram-check.ts';
import { createPicoDevice } from '../pico/board/virtual/index.ts';
import { buildPico, checkPico } from '../pico/build/index.ts';
import type { Build } from '../pico/build/storage.ts';
import type { Probe } from '../pico/monitor/probe.ts';
import type { Site } from '../web/site/build.ts';
import { consoleOffers, type Makers, type Offering } from './offers.ts';
import {
  NO_SNAPSHOT,
  type ConsoleEntry,
  type Emulation,
  type Installing,
  type Project,
  type SessionOptions,
} from './project.ts';

const OWN_CHARTS = fileURLToPath(new URL('../../statecharts', import.meta.url));

const TO_MENU = 'press\npress';
/** Past any countdown, with a move of each kind for a game that waits for one. */
const PLAY = 'press\nwait 2000\nup\nwait 300\npress\nwait 300';

export class ConsoleProject implements Project {
  readonly board: Board;
  readonly parts = CONSOLE_PARTS;
  readonly sourceFiles: string[];
  readonly #setup: ConfiguredSetup;

  constructor(readonly entry: ConsoleEntry) {
    this.board = boardNamed(entry.board);
    this.#setup = entry.setup;
    this.sourceFiles = Object.values(entry.setup.programs ?? {}).flatMap(({ files }) => files);
  }

  whyNoRules(): Promise<string | undefined> {
    const hasRules = this.#setup.games.some((id) => rulesOf(this.#setup, id));
    return Promise.resolve(hasRules ? NO_SNAPSHOT : undefined);
  }

  /** A setup's games have been loaded and checked already, but for their rules. */
  // eslint-disable-next-line @typescript-eslint/require-await -- a bad rule must reject
  async load(): Promise<void> {
    for (const id of this.#setup.games) rulesOf(this.#setup, id);
  }

  async onMock(start: Start): Promise<Device> {
    const { NodeDevice } = await import('../node/node-device.ts');
    return new NodeDevice({ ...consoleFor(start, this.#setup), isChecked: true });
  }

  onVirtualBoard({ files }: Build, start: Start): Device {
    return createPicoDevice({ ...consoleFor(start, this.#setup), files });
  }

  /** The console goes on after an error, and shows its own screen for it. */
  onFirmware({ warn, ...chip }: Emulation, start: Start, build?: Build): FirmwareConsole {
    const { setup: wiring, ...given } = consoleFor(start, this.#setup);
    const onError = (report: string): unknown =>
      report.startsWith(String(FAULT)) || warn!(describeFailure(report, build!));
    const files = build?.files;
    return new FirmwareConsole({ ...chip, ...given, wiring, files, onError: warn && onError });
  }

  build(start: Start = {}, withMarks?: boolean): Promise<Build> {
    return buildPico(consoleFor(start, this.#setup).setup, withMarks);
  }

  check(): Promise<void> {
    return checkPico(this.#setup);
  }

  /** The console opens on the game that was last played. */
  ramSamples(): Sample[] {
    return cartridgeOf(this.#setup).games.map(({ name }, index) => [
      name,
      parseScenario([TO_MENU, index ? 'right' : '', PLAY].join('\n')),
    ]);
  }

  async install(options: Installing): Promise<string> {
    const { files, map } = await this.build();
    const { flashBoard } = await import('../pico/flasher/flash.ts');
    return flashBoard({ ...options, files, map });
  }

  offers(offering: Offering): Makers {
    return consoleOffers(this.#setup, offering);
  }

  async openSession(options: SessionOptions, running?: Session): Promise<Session> {
    const { ConsoleSession } = await import('../node/session/console-session.ts');
    const { memory = new FlashMemory() } = options;
    if (!(running instanceof ConsoleSession))
      return new ConsoleSession(this.#setup, {
        ...options,
        memory,
        readLevel,
        consoleFor,
        isChecked: true,
      });
    running.reload(this.#setup);
    return running;
  }

  async probe({ startedWith }: SessionOptions): Promise<Probe> {
    const { consoleProbe } = await import('../pico/monitor/console-probe.ts');
    return consoleProbe(this.#setup, startedWith);
  }

  async site({ seed }: Start): Promise<Site> {
    const { consoleSite } = await import('../web/site/build.ts');
    return consoleSite(this.#setup, seed);
  }

  async planTests(seed: number): Promise<Plan> {
    const { planForGames } = await import('../paths/game-subject.ts');
    return planForGames(this.#setup, seed);
  }

  charts(): Promise<[AnyStateMachine, FolderOptions]> {
    // A config that only leaves games out says what to flash, and not what the source holds.
    const [root] = machinesOf(this.#setup.programs ? this.#setup : defaultSetup());
    return Promise.resolve([root, { drawnIn: OWN_CHARTS }]);
  }
}
