import { join } from 'node:path';
import { originBySeal, withSeal } from '../../../tools/output/seal.ts';
import { writeOutputs } from '../../../tools/output/write.ts';
import { bundleProgram } from '../../node/program/bundle.ts';
import type { Report } from '../../paths/jest.cjs';
import { reportText, SCENARIO } from '../../paths/report.ts';
import { findScenarios } from '../../paths/tours.ts';
import { loadSetup } from '../load-setup.ts';
import { USUAL_STEPS, type SetupOptions } from '../options.ts';

export interface TestOptions extends SetupOptions {
  seed: number;
  steps?: number;
  out?: string;
  json?: boolean;
}

const MODULE = /\.[cm]?[jt]sx?$/;

const shellWord = (word: string): string =>
  /^[\w./-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`;

/** The flags that `run` needs, to make the same console. */
const flagsOf = ({ config, matrix, level = [] }: SetupOptions): string[] => [
  ...(config ? ['--config', config] : []),
  ...(matrix ? ['--matrix', matrix] : []),
  ...level.flatMap((path) => ['--level', path]),
];

/** Writes each scenario into `out`, and puts its path into the command that replays it. */
function keepScenarios({ failures, deadEnds, doubts }: Report, out: string): void {
  const kept = Object.entries({ failure: failures, 'dead-end': deadEnds, doubt: doubts })
    .flatMap(([stem, findings]) =>
      findings.map((finding, at) => ({ finding, path: join(out, `${stem}-${at + 1}.txt`) })),
    )
    .filter(({ finding }) => finding.scenario);
  writeOutputs(
    kept.map(({ path, finding: { scenario } }) => ({
      path,
      contents: withSeal(path, scenario),
      originOf: (found) => originBySeal(found, (text) => text === scenario),
    })),
    { command: 'test', option: '--out' },
  );
  for (const { path, finding } of kept)
    finding.command = finding.command.replace(SCENARIO, () => shellWord(path));
}

async function testMachine(file: string, tours: string[], options: TestOptions): Promise<Report> {
  const { testMachine } = await import('../../paths/test-machine.ts');
  const { seed, steps = USUAL_STEPS.machine } = options;
  return testMachine(await bundleProgram(file), await findScenarios(tours), { seed, steps });
}

async function testGames(tours: string[], options: TestOptions): Promise<Report> {
  const { testGames } = await import('../../paths/test-games.ts');
  const { seed, steps = USUAL_STEPS.game } = options;
  const setup = await loadSetup(options, { isReadOnly: true });
  return testGames(setup, await findScenarios(tours), { seed, steps });
}

export async function test(files: string[], options: TestOptions): Promise<void> {
  const isMachine = MODULE.test(files[0] ?? '');
  const report = await (isMachine
    ? testMachine(files[0], files.slice(1), options)
    : testGames(files, options));
  const flags = isMachine ? [] : flagsOf(options);
  for (const finding of [...report.failures, ...report.deadEnds, ...report.doubts])
    finding.command = [finding.command, ...flags.map(shellWord)].join(' ');
  try {
    if (options.out) keepScenarios(report, options.out);
  } finally {
    // The search was long, so its report is shown even if a file is in the way.
    console.log(options.json ? JSON.stringify(report) : reportText(report));
  }
  if (!report.passed) process.exitCode = 1;
}
