// The commands and their help.
import { Command, Option } from 'commander';
import manifest from '../../package.json' with { type: 'json' };
import { CONSOLE_PARTS, MACHINE_PARTS, usageOf } from '../node/parts/index.ts';
import { addBoardCommands } from './board-commands.ts';
import { addBrowserCommands } from './browser-commands.ts';
import { addEmulatorCommands } from './emulator-commands.ts';
import { examples } from './examples.ts';
import { lazily } from './lazily.ts';
import { ramCheckOption, withFirmwareOptions } from './firmware-options.ts';
import {
  configOption,
  DEFAULT_CHARTS,
  forOption,
  inputOption,
  machineOption,
  outOption,
  parsePath,
  withDeviceOptions,
  withModuleOptions,
  withProject,
  withSetupOptions,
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
    .description('write a project with one small game or device, to make your own')
    .argument('<DIR>', 'a new or empty folder', parsePath)
    .option('--device', 'a device with parts, a rule and a scenario, in place of a game')
    .addHelpText(
      'after',
      examples(
        ['new my-game', 'then, in my-game: npm install && npm start'],
        ['new frost-guard --device', 'start from a heater and its thermometer'],
      ),
    )
    .action(lazily('newProject', () => import('./commands/new.ts')));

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
    .action(lazily('play', () => import('./commands/play.ts')));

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
    .option('--ideal-time', 'on the firmware, let work take no time, as on the other targets')
    .addOption(machineOption())
    .addOption(forOption());
  withDeviceOptions(
    withFirmwareOptions(run, { target: 'firmware' }),
    'start blank and keep nothing',
  )
    .addHelpText(
      'after',
      `\nThe console's steps:\n${usageOf(CONSOLE_PARTS)}\n\nA machine's steps:\n${usageOf(MACHINE_PARTS)}`,
    )
    .addHelpText(
      'after',
      examples(
        ['run game.txt --seed 7', 'the same frames every time'],
        ['run game.txt --target pico', 'try the Pico build'],
        ['run game.txt --firmware pico.bin', "try it on Espruino's own firmware"],
        ['run -', 'type steps; "show" prints a frame'],
      ),
    )
    .action(lazily('run', () => import('./commands/run.ts')));

  addTestCommand(program);

  withModuleOptions(withSetupOptions(withProject(program.command('build'))))
    .addOption(inputOption())
    .addOption(forOption())
    .option('--out <DIR>', 'the folder to write to (default: dist/BOARD)', parsePath)
    .addOption(ramCheckOption())
    .description("write the files that go into the board's Storage")
    .addHelpText(
      'after',
      examples(
        ['build', 'write to dist/pico'],
        ['build lamp.ts --out lamp', 'build a machine of your own'],
      ),
    )
    .action(lazily('build', () => import('./commands/build.ts')));

  program
    .command('compile')
    .description('compile any XState machine into an Espruino module')
    .argument(
      '<FILE>',
      "a module whose default export, or only machine, is compiled; or Stately Studio's JSON",
    )
    .requiredOption('-o, --out <OUT>', 'the module to write, which exports createActor')
    .option('--lean', 'make it smaller: no can(), no children in snapshots, no saving or resuming')
    .addOption(forOption())
    .addOption(configOption())
    .option('--any-board', "write it even if it does not fit the board's Storage")
    .addOption(ramCheckOption())
    .addHelpText(
      'after',
      examples(
        ['compile lamp.ts -o lamp.js', 'then, on the board: require("lamp")'],
        ['compile tag.ts -o tag.js --for puckjs', "with a Puck.js's pins and globals"],
      ),
    )
    .action(lazily('compile', () => import('./commands/compile.ts')));

  program
    .command('get')
    .description("download Espruino's modules, or a board's firmware, from espruino.com")
    .argument(
      '<NAME...>',
      'a module, which goes to modules/ with those that it requires, or "firmware"',
    )
    .option('--yes', 'replace a module that differs; yours is kept under another name')
    .addOption(forOption())
    .addOption(configOption())
    .addHelpText(
      'after',
      examples(
        ['get BME280 SSD1306', 'then: require("BME280")'],
        ['get firmware', 'for the emulator, and to check RAM'],
        ['get firmware --for banglejs2', "Espruino's emulator of the watch"],
      ),
    )
    .action(lazily('get', () => import('./commands/get.ts')));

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
    .action(lazily('wiring', () => import('./commands/wiring.ts')));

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
    .action(lazily('checkLevels', () => import('./commands/level-check.ts')));

  program
    .command('charts')
    .description('write a picture of each machine, and a file for Stately Studio')
    .argument('[FILE]', "any machine's module or Studio JSON (default: the console's)", parsePath)
    .option('--mermaid', 'also write ID.mmd, a Mermaid diagram for Markdown')
    .option('--check', 'write nothing, and fail if the folder is stale')
    .addOption(configOption())
    .addOption(forOption())
    .addOption(outOption(DEFAULT_CHARTS))
    .addHelpText(
      'after',
      examples(
        ['charts', 'bring statecharts/ up to date'],
        ['charts lamp.ts --out docs', 'draw a machine of your own'],
        ['charts lamp.ts --mermaid', 'get a diagram to paste into a README'],
        ['charts --check', 'name the files that are stale'],
      ),
    )
    .action(lazily('charts', () => import('./commands/charts.ts')));

  return program;
}
