import { join } from 'node:path';
import { originBySeal, withSeal } from '../../../tools/output/seal.ts';
import { writeOutputs } from '../../../tools/output/write.ts';
import type { Finding, Report } from '../../paths/jest.cjs';
import { reportText, SCENARIO } from '../../paths/report.ts';
import { testProject } from '../../paths/test-project.ts';
import { findScenarios } from '../../paths/tours.ts';
import { EXIT_CODES } from '../../paths/verdict.ts';
import type { FirmwareOptions } from '../../pico/board/firmware/load.ts';
import { firmwareIfGiven } from '../../project/firmware.ts';
import { flagsFor, forShell } from '../command-line.ts';
import { LastTest } from '../last-test.ts';
import { withFirmwaresBoard } from '../load-firmware.ts';
import { loadProject } from '../load-project.ts';
import type { SetupOptions } from '../options.ts';

interface TestOptions extends SetupOptions, FirmwareOptions {
  seed: number;
  steps?: number;
  out?: string;
  json?: boolean;
  complete?: boolean;
}

const MODULE = /\.([cm]?[jt]sx?|json)$/i;

/** By the start of their files' names. */
const findingsIn = (report: Report): Record<string, Finding[]> => ({
  failure: report.failures,
  'dead-end': report.deadEnds,
  obstacle: report.obstacles,
  doubt: report.doubts,
  warning: report.warnings,
});

/** Writes each scenario into `out`, and puts its path into the command that replays it. */
function keepScenarios(report: Report, out: string): void {
  const kept = Object.entries(findingsIn(report))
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
    finding.command = finding.command.replace(SCENARIO, () => forShell(path));
}

export async function test(files: string[], given: TestOptions): Promise<void> {
  const options = await withFirmwaresBoard(given);
  const file = MODULE.test(files[0] ?? '') ? files[0] : undefined;
  const tours = files.slice(file ? 1 : 0);
  const project = await loadProject(file, { ...options, isTrial: true }, { isReadOnly: true });
  await project.load();
  const keep = new LastTest(file, options.config).begin(project.sourceFiles);
  const emulator = await firmwareIfGiven(project.board, options);
  const scenarios = await findScenarios(tours);
  const report = await testProject(project, scenarios, { ...options, firmware: emulator });
  keep(report, scenarios);
  // What `run` needs, to make the same console.
  const { config, matrix, level, firmware, cycles, lsi, usb, battery } = options;
  const flags = flagsFor({ config, for: options.for, matrix, level }).map(forShell);
  const chipFlags = [
    ...flagsFor({ firmware, cycles, lsi }).map(forShell),
    ...(usb ? ['--usb'] : battery ? ['--battery'] : []),
  ];
  for (const finding of Object.values(findingsIn(report)).flat()) {
    const more = finding.command.includes(' --target firmware') ? chipFlags : [];
    finding.command &&= [finding.command, ...flags, ...more].join(' ');
  }
  try {
    if (options.out) keepScenarios(report, options.out);
  } finally {
    // The search was long, so its report is shown even if a file is in the way.
    console.log(options.json ? JSON.stringify(report) : reportText(report));
  }
  process.exitCode = EXIT_CODES[report.verdict];
}
