import { Option, type Command } from 'commander';
import { LARGEST_SEED } from '../node/seed.ts';
import { USUAL_STEPS } from '../paths/plan.ts';
import { examples } from './examples.ts';
import { withFirmwareOptions } from './firmware-options.ts';
import { lazily } from './lazily.ts';
import {
  forOption,
  matrixOption,
  parsePath,
  wholeNumberUpTo,
  withSetupOptions,
} from './options.ts';

const MOST_STEPS = 10_000_000;

export function addTestCommand(program: Command): void {
  const test = program
    .command('test')
    .description("generate path tests from the charts, and compare XState with the board's build")
    .argument(
      '[FILE...]',
      "any machine's module or Studio JSON (default: the configured games), and then scenarios or folders of them (default: scenarios/)",
    )
    .addOption(
      new Option('--seed <N>', 'choose another search')
        .argParser(wholeNumberUpTo(LARGEST_SEED))
        .default(1),
    )
    .option(
      '--steps <N>',
      `the search's budget (default: ${USUAL_STEPS.game} for each game, ${USUAL_STEPS.machine} for a machine)`,
      wholeNumberUpTo(MOST_STEPS),
    )
    .option('--complete', 'also fail when a state or a transition was not taken')
    .option('--out <DIR>', 'also write the scenario of each finding there', parsePath)
    .option('--json', 'print the report as JSON');
  withFirmwareOptions(withSetupOptions(test))
    .addOption(forOption())
    .addOption(matrixOption())
    .addHelpText(
      'after',
      examples(
        ['test', 'test the configured games, with the tours in scenarios/'],
        ['test lamp.ts', 'test a machine of your own'],
        ['test win.txt --steps 200000', 'search longer, from the end of this tour too'],
        ['test --out found', 'keep each failure as a file for `run`'],
      ),
    )
    .action(lazily('test', () => import('./commands/test.ts')));
}
