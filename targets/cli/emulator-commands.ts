// The commands that exist only on the emulated firmware.
import type { Command } from 'commander';
import type { EmulateOptions } from './commands/emulate.ts';
import type { ProfileOptions } from './commands/profile.ts';
import { examples } from './examples.ts';
import { withFirmwareOptions } from './firmware-options.ts';
import {
  configOption,
  parsePath,
  portOption,
  seedOption,
  wholeNumberUpTo,
  withDeviceOptions,
} from './options.ts';

export function addEmulatorCommands(program: Command): void {
  const profile = program
    .command('profile')
    .description("report a scenario's RAM, load and slowest events on the emulated firmware")
    .argument('<FILE>', 'a scenario; - reads standard input')
    .option('--top <N>', 'how many events to list', wholeNumberUpTo(1000), 10);
  withDeviceOptions(withFirmwareOptions(profile), 'start blank and keep nothing')
    .addHelpText('after', examples(['profile game.txt --firmware pico.bin', 'see what is slow']))
    .action(async (file: string, options: ProfileOptions) =>
      (await import('./commands/profile.ts')).profile(file, options),
    );

  withFirmwareOptions(program.command('emulate'))
    .description('run an emulated Pico that flash and save can talk to')
    .addOption(portOption('any free one'))
    .option(
      '--flash <FILE>',
      "keep the board's flash here (default: start new and keep nothing)",
      parsePath,
    )
    .addOption(seedOption())
    .addOption(configOption())
    .addHelpText(
      'after',
      examples(
        ['emulate --firmware pico.bin --port 2323', 'start a new board'],
        ['flash --port tcp://127.0.0.1:2323', 'flash it, from another terminal'],
      ),
    )
    .action(async (options: EmulateOptions) =>
      (await import('./commands/emulate.ts')).emulate(options),
    );
}
