// The commands and their help. Each command's code is loaded only when it runs.
import { Command, Option } from 'commander';
import manifest from '../../package.json' with { type: 'json' };
import { VALID_MACHINE_STEPS, VALID_STEPS } from '../node/scenario/step.ts';
import { addBoardCommands } from './board-commands.ts';
import { addBrowserCommands } from './browser-commands.ts';
import type { BuildOptions } from './commands/build.ts';
import type { ChartsOptions } from './commands/charts.ts';
import type { CompileOptions } from './commands/compile.ts';
import type { LevelCheckOptions } from './commands/level-check.ts';
import type { RunOptions } from './commands/run.ts';
import type { WiringOptions } from './commands/wiring.ts';
import { addEmulatorCommands } from './emulator-commands.ts';
import { examples } from './examples.ts';
import { ramCheckOption, withFirmwareOptions } from './firmware-options.ts';
import {
  configOption,
  DEFAULT_CHARTS,
  outOption,
  parsePath,
  withDeviceOptions,
  withSetupOptions,
  type DeviceOptions,
} from './options.ts';
import { addTestCommand } from './test-command.ts';

export function createProgram(): Command {
  const program = new Command('statecade')
    .description(manifest.description)
    .version(manifest.version)
    .exitOverride()
    .showHelpAfterError('Add --help to see the usage and examples.')
    .addHelpText(
      'after',
      examples(
        ['sim', 'play in the browser, beside the live charts'],
        ['play', 'play in this terminal'],
        ['new my-game', 'start a game of your own'],
        ['run game.txt', 'play a scenario'],
        ['help run', 'learn more about a command'],
      ),
    );

  program
    .command('new')
    .description('write a project with one small game, to make your own')
    .argument('<DIR>', 'a new or empty folder', parsePath)
    .addHelpText('after', examples(['new my-game', 'then, in my-game: npm install && npm start']))
    .action(async (folder: string) => (await import('./commands/new.ts')).newProject(folder));

  addBrowserCommands(program);

  withDeviceOptions(program.command('play'))
    .description('play the console in this terminal')
    .addHelpText(
      'after',
      examples(
        ['play', 'the keys are shown on screen'],
        ['play --matrix ws2812', 'play in colour, on the RGB matrix'],
        ['play --save guest.save', 'keep separate scores and settings'],
        ['play --level maze.json', 'play your own level'],
      ),
    )
    .action(async (options: DeviceOptions) => (await import('./commands/play.ts')).play(options));

  const run = program
    .command('run')
    .description('play a scenario on simulated time')
    .argument('<FILE>', 'a step a line; - reads standard input and answers line by line')
    .addOption(
      new Option(
        '--target <TARGET>',
        'real XState, or the built files on a virtual board or on the emulated firmware',
      )
        .choices(['node', 'pico', 'firmware'])
        .default('node'),
    )
    .option(
      '--machine <FILE>',
      'run the machine that this module exports, and not the console',
      parsePath,
    );
  withDeviceOptions(withFirmwareOptions(run), 'start blank and keep nothing')
    .addHelpText('after', `\n${VALID_STEPS}\n\n${VALID_MACHINE_STEPS}`)
    .addHelpText(
      'after',
      examples(
        ['run game.txt --seed 7', 'the same frames every time'],
        ['run game.txt --target pico', 'try the Pico build'],
        ['run game.txt --target firmware --firmware pico.bin', "try it on Espruino's own firmware"],
        ['run -', 'type steps; "show" prints a frame'],
      ),
    )
    .action(async (file: string, options: RunOptions) =>
      (await import('./commands/run.ts')).run(file, options),
    );

  addTestCommand(program);

  withSetupOptions(
    program.command('build').addOption(outOption('dist/pico')).addOption(ramCheckOption()),
  )
    .description("write the files that go into the Pico's Storage")
    .addHelpText(
      'after',
      examples(['build', 'write to dist/pico'], ['build --out firmware', 'write somewhere else']),
    )
    .action(async (options: BuildOptions) => (await import('./commands/build.ts')).build(options));

  program
    .command('compile')
    .description('compile any XState machine into an Espruino module')
    .argument(
      '<FILE>',
      'a TypeScript or JavaScript module whose default export, or only machine, is compiled',
    )
    .requiredOption('-o, --out <OUT>', 'the module to write, which exports createActor')
    .option('--lean', 'make it smaller: no can(), no children in snapshots, no saving or resuming')
    .addHelpText(
      'after',
      examples(['compile lamp.ts -o lamp.js', 'then, on the board: require("lamp")']),
    )
    .action(async (file: string, options: CompileOptions) =>
      (await import('./commands/compile.ts')).compile(file, options),
    );

  program
    .command('wiring')
    .description('print which wire goes where, and draw it')
    .option('--out <FILE.svg>', 'also draw a picture there')
    .addOption(configOption())
    .addHelpText(
      'after',
      examples(
        ['wiring', 'check the pins and print the table'],
        ['wiring --out wiring.svg', 'draw the picture too'],
      ),
    )
    .action(async (options: WiringOptions) =>
      (await import('./commands/wiring.ts')).wiring(options),
    );

  addBoardCommands(program);
  addEmulatorCommands(program);

  program
    .command('level')
    .description('work with level files')
    .addHelpText('after', examples(['level check maze.json', 'draw it, or list its mistakes']))
    .command('check')
    .description('validate level files and draw them')
    .argument('<FILE...>', 'the level files')
    .option('--json', 'print a line of JSON for each valid file, and no drawing')
    .addOption(configOption())
    .addHelpText(
      'after',
      examples(
        ['level check maze.json', 'draw it, or list its mistakes'],
        ['level check maze.json --config big.json', "check it on that config's board"],
      ),
    )
    .action(async (files: string[], options: LevelCheckOptions) =>
      (await import('./commands/level-check.ts')).checkLevels(files, options),
    );

  program
    .command('charts')
    .description('write a picture of each machine, and a file for Stately Studio')
    .argument('[FILE]', "a module that exports any machine (default: the console's)", parsePath)
    .option('--check', 'write nothing, and fail if the folder is stale')
    .addOption(configOption())
    .addOption(outOption(DEFAULT_CHARTS))
    .addHelpText(
      'after',
      examples(
        ['charts', 'bring statecharts/ up to date'],
        ['charts lamp.ts --out docs', 'draw a machine of your own'],
        ['charts --check', 'name the files that are stale'],
      ),
    )
    .action(async (file: string | undefined, options: ChartsOptions) =>
      (await import('./commands/charts.ts')).charts(file, options),
    );

  return program;
}
