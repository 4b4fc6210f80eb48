// The commands that put a project in a browser.
import { Option, type Command } from 'commander';
import type { SimOptions } from './commands/sim.ts';
import { examples } from './examples.ts';
import { lazily } from './lazily.ts';
import {
  forOption,
  matrixOption,
  outOption,
  inputOption,
  portOption,
  seedOption,
  withDeviceOptions,
  withModuleOptions,
  withProject,
  withSetupOptions,
} from './options.ts';

/** Every other command that talks to a board takes its port as --port, so this one does too. */
function simPortOption(): Option {
  const option = portOption();
  const parseNumber = option.parseArg!.bind(option);
  return option.argParser((text) =>
    /^(tcp:\/\/|\/dev\/|COM\d)/i.test(text) ? text : parseNumber(text, undefined),
  );
}

export function addBrowserCommands(program: Command): void {
  const sim = withProject(program.command('sim'))
    .description('play the console, or any machine, in the browser beside its live charts')
    .addOption(forOption())
    .addOption(inputOption())
    .addOption(
      new Option(
        '--board [PORT]',
        'restart and mirror a Pico: the one that is plugged in, or at a serial port or tcp://HOST:PORT',
      ).conflicts(['save', 'matrix']),
    )
    .option('--any-board', 'go on even if the board is not a Pico')
    .addOption(simPortOption())
    .option('--no-open', 'only print the address')
    .option('--stately', "also open Stately's inspector, which is hosted at stately.ai");
  withModuleOptions(withDeviceOptions(sim))
    .addHelpText(
      'after',
      examples(
        ['sim', 'open the simulator'],
        ['sim lamp.ts', 'send events to your own machine, and watch its chart'],
        ['sim --board', 'watch a Pico that is plugged in'],
        ['sim lamp.ts --board', 'watch one that runs your own machine'],
        ['sim --matrix ws2812', 'start with the RGB matrix'],
        ['sim --port 0 --no-open', 'print an address on any free port'],
        ['sim --save guest.save', 'keep separate scores and settings'],
      ),
    )
    .action(async (file: string | undefined, options: SimOptions) => {
      if (typeof options.port === 'string') {
        if (!options.board) sim.error("error: that --port is a board's, so give --board too.");
        Object.assign(options, { board: options.port, port: undefined });
      }
      await (await import('./commands/sim.ts')).sim(file, options);
    });

  const site = withProject(program.command('site')).addOption(outOption('dist/site'));
  withModuleOptions(withSetupOptions(site))
    .description('write the console, or any machine, and its debugger as a static web site')
    .addOption(forOption())
    .addOption(inputOption())
    .addOption(seedOption())
    .addOption(matrixOption())
    .option('--no-boards', 'offer nothing for real boards, which saves building for them')
    .addHelpText(
      'after',
      examples(
        ['site', 'write to dist/site'],
        ['site lamp.ts --out public', 'share a machine of your own'],
      ),
    )
    .action(lazily('site', () => import('./commands/site.ts')));
}
