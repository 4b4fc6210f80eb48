import { join } from 'node:path';
import { bundleProgram } from '../../node/program/bundle.ts';
import type { Finding, Report } from '../../paths/jest.cjs';
import { reportText, SCENARIO } from '../../paths/report.ts';
import { findScenarios } from '../../paths/tours.ts';
import { loadSetup } from '../load-setup.ts';
import { USUAL_STEPS, type SetupOptions } from '../options.ts';
import { writeOutput } from '../output-file.ts';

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

/** Writes each scenario into `out`, if there is one, and completes the commands that replay them. */
function finish(findings: Finding[], stem: string, flags: string[], out?: string): void {
  findings.forEach((finding, at) => {
    finding.command = [finding.command, ...flags.map(shellWord)].join(' ');
    if (!out || !finding.scenario) return;
    const file = join(out, `${stem}-${at + 1}.txt`);
    writeOutput(file, finding.scenario);
    finding.command = finding.command.replace(SCENARIO, () => shellWord(file));
  });
}

async function testMachine(file: string, tours: string[], options: TestOptions): Promise<Report> {
  const { testMachine } = await import('../../paths/test-machine.ts');
  const { seed, steps = USUAL_STEPS.machine } = options;
  return testMachine(await bundleProgram(file), await findScenarios(tours), { seed, steps });
}

async function testGames(tours: string[], options: TestOptions): Promise<Report> {
  const { testGames } = await import('../../paths/test-games.ts');
  const { seed, steps = USUAL_STEPS.game } = options;
  return testGames(await loadSetup(options), await findScenarios(tours), { seed, steps });
}

export async function test(files: string[], options: TestOptions): Promise<void> {
  const isMachine = MODULE.test(files[0] ?? '');
  const report = await (isMachine
    ? testMachine(files[0], files.slice(1), options)
    : testGames(files, options));
  const flags = isMachine ? [] : flagsOf(options);
  finish(report.failures, 'failure', flags, options.out);
  finish(report.deadEnds, 'dead-end', flags, options.out);
  finish(report.doubts, 'doubt', flags, options.out);
  console.log(options.json ? JSON.stringify(report) : reportText(report));
  if (!report.passed) process.exitCode = 1;
}
