// The commands that put the console in a browser.
import { Option, type Command } from 'commander';
import type { SimOptions } from './commands/sim.ts';
import type { SiteOptions } from './commands/site.ts';
import { examples } from './examples.ts';
import {
  matrixOption,
  outOption,
  parseJson,
  parsePath,
  portOption,
  seedOption,
  withDeviceOptions,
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
  const sim = program
    .command('sim')
    .description('play the console, or any machine, in the browser beside its live charts')
    .argument('[FILE]', 'a machine of your own, in place of the console', parsePath)
    .option('--input <JSON>', "that machine's input", parseJson)
    .addOption(
      new Option(
        '--board [PORT]',
        'restart and mirror a Pico: the one that is plugged in, or at a serial port or tcp://HOST:PORT',
      ).conflicts(['save', 'matrix', 'input']),
    )
    .option('--any-board', 'go on even if the board is not a Pico')
    .addOption(simPortOption())
    .option('--no-open', 'only print the address')
    .option('--stately', "also open Stately's inspector, which is hosted at stately.ai");
  withDeviceOptions(sim)
    .addHelpText(
      'after',
      examples(
        ['sim', 'open the simulator'],
        ['sim lamp.ts', 'send events to your own machine, and watch its chart'],
        ['sim --board', 'watch a Pico that is plugged in'],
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
      const others = file
        ? (['save', 'config', 'level', 'matrix', 'board'] as const)
        : (['input'] as const);
      const stray = others.find((name) => options[name] !== undefined);
      const owner = file ? 'the console, so give it or FILE' : "a machine's FILE, so name one";
      if (stray) sim.error(`error: --${stray} is for ${owner}.`);
      await (await import('./commands/sim.ts')).sim(file, options);
    });

  withSetupOptions(program.command('site').addOption(outOption('dist/site')))
    .description('write the console and its debugger as a static web site')
    .addOption(seedOption())
    .addOption(matrixOption())
    .addHelpText(
      'after',
      examples(['site', 'write to dist/site'], ['site --out public', 'write somewhere else']),
    )
    .action(async (options: SiteOptions) => (await import('./commands/site.ts')).site(options));
}
