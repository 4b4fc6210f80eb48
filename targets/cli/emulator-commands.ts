// The commands that exist only on the emulated firmware.
import type { Command } from 'commander';
import { examples } from './examples.ts';
import { lazily } from './lazily.ts';
import { withFirmwareOptions } from './firmware-options.ts';
import {
  configOption,
  forOption,
  inputOption,
  machineOption,
  parsePath,
  portOption,
  seedOption,
  wholeNumberUpTo,
  withDeviceOptions,
  withModuleOptions,
  withProject,
} from './options.ts';

export function addEmulatorCommands(program: Command): void {
  const profile = program
    .command('profile')
    .description("report where a scenario's work and RAM go on the emulated firmware")
    .argument('<FILE>', 'a scenario; - reads standard input')
    .addOption(machineOption())
    .addOption(forOption())
    .option('--top <N>', 'how many to list of each kind', wholeNumberUpTo(1000), 10)
    .option('--json', 'print the whole report as JSON');
  withDeviceOptions(withFirmwareOptions(profile), 'start blank and keep nothing')
    .addHelpText('after', examples(['profile game.txt --firmware pico.bin', 'see what is slow']))
    .action(lazily('profile', () => import('./commands/profile.ts')));

  withModuleOptions(withFirmwareOptions(withProject(program.command('emulate'))))
    .description('run an emulated Pico that flash and save can talk to')
    .addOption(portOption('any free one'))
    .option(
      '--flash <FILE>',
      "keep the board's flash here (default: start new and keep nothing)",
      parsePath,
    )
    .option('--empty', "wire the FILE's parts, but leave its machine for you to upload")
    .addOption(inputOption())
    .addOption(seedOption())
    .addOption(configOption())
    .addHelpText(
      'after',
      examples(
        ['emulate --firmware pico.bin --port 2323', 'start a new board'],
        ['flash --port tcp://127.0.0.1:2323', 'flash it, from another terminal'],
        ['emulate lamp.ts', 'start one that runs your own machine, and type its steps'],
        ['emulate lamp.ts --empty', 'start one with its parts and no program, to upload to'],
      ),
    )
    .action(lazily('emulate', () => import('./commands/emulate.ts')));
}
