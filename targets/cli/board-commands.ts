// The commands that talk to a real board.
import type { Command } from 'commander';
import { examples } from './examples.ts';
import { lazily } from './lazily.ts';
import { ramCheckOption } from './firmware-options.ts';
import {
  configOption,
  forOption,
  inputOption,
  parseJson,
  parsePath,
  saveOption,
  withModuleOptions,
  withProject,
  withSetupOptions,
} from './options.ts';

const withPort = (command: Command, otherwise = 'the one Espruino that is plugged in'): Command =>
  command
    .option('--port <PORT>', `a serial port, or tcp://HOST:PORT (default: ${otherwise})`)
    .option('--any-board', 'go on even if the board is of another kind');

export function addBoardCommands(program: Command): void {
  const flash = withPort(withProject(program.command('flash')))
    .description('build, upload to a Pico and verify, keeping its scores')
    .option('--yes', 'replace another program, or remove an uploaded module, without asking')
    .addOption(ramCheckOption());
  withModuleOptions(withSetupOptions(flash))
    .addOption(forOption())
    .addOption(inputOption())
    .addHelpText(
      'after',
      examples(
        ['flash', 'find the board'],
        ['flash --port COM3', 'name it'],
        ['flash lamp.ts', 'run a machine of your own on it'],
      ),
    )
    .action(lazily('flash', () => import('./commands/flash.ts')));

  withModuleOptions(withPort(program.command('upload')))
    .addOption(forOption('the one that answers'))
    .addOption(configOption())
    .description('put any XState machine on a board, as a module in its Storage')
    .argument('<FILE>', 'what "compile" wrote, or a machine to compile first', parsePath)
    .option('--start', "also run it now and at each power-on, in place of the board's program")
    .option('--input <JSON>', "the machine's input; implies --start", parseJson)
    .option(
      '--yes',
      'replace another program or file, or remove an uploaded module, without asking',
    )
    .addOption(ramCheckOption())
    .addHelpText(
      'after',
      examples(
        ['upload lamp.js', 'then, on the board: require("lamp")'],
        ['upload thermostat.ts --start', 'compile it, upload it and run it'],
      ),
    )
    .action(lazily('upload', () => import('./commands/flash.ts')));

  withModuleOptions(withSetupOptions(withPort(program.command('monitor'))))
    .addOption(forOption())
    .description("print a connected board's errors and log, in your own names and lines")
    .argument('[FILE]', 'the machine that was uploaded (default: the console)', parsePath)
    .addHelpText(
      'after',
      examples(
        ['monitor', "the console's last error, and whatever follows"],
        ['monitor thermostat.ts', 'follow a machine of your own'],
      ),
    )
    .action(lazily('monitor', () => import('./commands/monitor.ts')));

  const save = program
    .command('save')
    .description('work with saved scores and settings')
    .addHelpText(
      'after',
      examples(
        ['save show', "print the simulator's save"],
        ['save pull --save pico.save', "back up the board's"],
      ),
    );
  const show = withPort(save.command('show'), 'show the file')
    .description('print a save as JSON')
    .addOption(saveOption("the simulator's file"));
  withSetupOptions(show)
    .addHelpText('after', examples(['save show', "print the simulator's scores and settings"]))
    .action(lazily('showSave', () => import('./commands/save.ts')));

  for (const [name, description] of [
    ['pull', "copy the board's save to a file"],
    ['push', 'copy a save from a file to the board'],
  ] as const) {
    withPort(save.command(name))
      .description(description)
      .addOption(saveOption("the simulator's file"))
      .option('--yes', 'replace other scores without asking; they are kept in a file')
      .addHelpText('after', examples([`save ${name} --save pico.save`, description]))
      .action(lazily(name, () => import('./commands/save.ts')));
  }
}
