// The console as an app for the Bangle.js 2.
import { UserError } from '../../tools/errors/user-error.ts';
import { WatchConsole } from '../banglejs2/board/console-device.ts';
import { EmulatedConsole } from '../banglejs2/board/emulator/console-device.ts';
import type { WatchEmulation } from '../banglejs2/board/emulator/device.ts';
import { StandInWatch } from '../banglejs2/board/stand-in.ts';
import { folderFor } from '../banglejs2/build/folder.ts';
import { buildWatch } from '../banglejs2/build/index.ts';
import { HOW_TO_INSTALL } from '../banglejs2/build/names.ts';
import type { Device } from '../node/device.ts';
import { NodeDevice } from '../node/node-device.ts';
import type { Start } from '../node/parts/part.ts';
import { consoleFor } from '../node/scenario/preamble.ts';
import type { ConfiguredSetup } from '../node/setup.ts';
import { planForGames } from '../paths/game-subject.ts';
import type { Plan } from '../paths/plan.ts';
import { describeFailure, translate } from '../pico/board/errors.ts';
import type { Build } from '../pico/build/storage.ts';
import { ConsoleProject } from './console.ts';

export class WatchProject extends ConsoleProject {
  /** The mock target with what the watch has: colour, and a touch screen. */
  get #likeWatch(): ConfiguredSetup {
    return { ...this.entry.setup, matrix: 'ws2812', hasTouch: true };
  }

  // eslint-disable-next-line @typescript-eslint/require-await -- a bad level must reject
  override async onMock(start: Start): Promise<Device> {
    return new NodeDevice({ ...consoleFor(start, this.#likeWatch), isChecked: true });
  }

  override onVirtualBoard({ files }: Build, start: Start): Device {
    const { seed, memory } = consoleFor(start, this.entry.setup);
    return new WatchConsole((options) => new StandInWatch(options), { files, seed, memory });
  }

  /** The console goes on after an error, and shows its own screen for it. */
  onWatch(
    { emulator, warn, ...rest }: WatchEmulation,
    start: Start,
    build: Build,
  ): EmulatedConsole {
    const { seed, memory } = consoleFor(start, this.entry.setup);
    return new EmulatedConsole(emulator, {
      ...{ ...rest, seed, memory, files: build.files },
      translate: (stack) => translate(stack, build),
      onError(report) {
        if (!warn) throw new UserError(describeFailure(report, build));
        warn(describeFailure(report, build));
      },
    });
  }

  override async build(start: Start = {}, withMarks?: boolean): Promise<Build> {
    const { setup } = consoleFor(start, this.entry.setup);
    const built = await buildWatch(setup, withMarks);
    const app = { files: folderFor(setup, built.files), advice: HOW_TO_INSTALL };
    return { ...built, board: this.board.key, app };
  }

  override install(): Promise<string> {
    return Promise.reject(
      new UserError(
        `The ${this.board.name} takes apps over Bluetooth. Make the app's folder with ` +
          `"statecade build --for ${this.board.key}". ${HOW_TO_INSTALL}`,
      ),
    );
  }

  override planTests(seed: number): Promise<Plan> {
    return Promise.resolve(planForGames(this.#likeWatch, seed));
  }
}
