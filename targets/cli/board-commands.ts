// The commands that talk to a real board.
import type { Command } from 'commander';
import type { FlashCommandOptions } from './commands/flash.ts';
import type { MonitorOptions } from './commands/monitor.ts';
import type { SaveOptions } from './commands/save.ts';
import type { UploadOptions } from './commands/upload.ts';
import { examples } from './examples.ts';
import { ramCheckOption } from './firmware-options.ts';
import { parseJson, parsePath, saveOption, withSetupOptions } from './options.ts';

const withPort = (command: Command, otherwise = 'the one Espruino that is plugged in'): Command =>
  command
    .option('--port <PORT>', `a serial port, or tcp://HOST:PORT (default: ${otherwise})`)
    .option('--any-board', 'go on even if the board is not a Pico');

export function addBoardCommands(program: Command): void {
  const flash = withPort(program.command('flash'))
    .description('build, upload to a Pico and verify, keeping its scores')
    .option('--yes', 'replace another program, or remove an uploaded module, without asking')
    .addOption(ramCheckOption());
  withSetupOptions(flash)
    .addHelpText('after', examples(['flash', 'find the board'], ['flash --port COM3', 'name it']))
    .action(async (options: FlashCommandOptions) =>
      (await import('./commands/flash.ts')).flash(options),
    );

  withPort(program.command('upload'))
    .description('put any XState machine on a Pico, as a module in its Storage')
    .argument('<FILE>', 'what "compile" wrote, or a machine to compile first', parsePath)
    .option('--name <NAME>', "what to require() it by (default: the file's name)")
    .option('--start', "also run it now and at each power-on, in place of the board's program")
    .option('--input <JSON>', "the machine's input; implies --start", parseJson)
    .option('--lean', 'as for "compile"')
    .option(
      '--yes',
      'replace another program or file, or remove an uploaded module, without asking',
    )
    .addHelpText(
      'after',
      examples(
        ['upload lamp.js', 'then, on the board: require("lamp")'],
        ['upload thermostat.ts --start', 'compile it, upload it and run it'],
      ),
    )
    .action(async (file: string, options: UploadOptions) =>
      (await import('./commands/upload.ts')).upload(file, options),
    );

  withSetupOptions(withPort(program.command('monitor')))
    .description("print a connected Pico's errors and log, in your own names and lines")
    .argument('[FILE]', 'the machine that was uploaded (default: the console)', parsePath)
    .option('--name <NAME>', 'as for "upload"')
    .option('--lean', 'as for "upload"')
    .addHelpText(
      'after',
      examples(
        ['monitor', "the console's last error, and whatever follows"],
        ['monitor thermostat.ts', 'follow a machine of your own'],
      ),
    )
    .action(async (file: string | undefined, options: MonitorOptions) =>
      (await import('./commands/monitor.ts')).monitor(file, options),
    );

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
    .action(async (options: SaveOptions) => (await import('./commands/save.ts')).showSave(options));

  for (const [name, description] of [
    ['pull', "copy the board's save to a file"],
    ['push', 'copy a save from a file to the board'],
  ] as const) {
    withPort(save.command(name))
      .description(description)
      .addOption(saveOption("the simulator's file"))
      .option('--yes', 'replace other scores without asking; they are kept in a file')
      .addHelpText('after', examples([`save ${name} --save pico.save`, description]))
      .action(async (options: SaveOptions) => (await import('./commands/save.ts'))[name](options));
  }
}
