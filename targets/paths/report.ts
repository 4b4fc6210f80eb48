// A test's findings as text.
import { printable } from '../../tools/errors/printable.ts';
import { coverageTable } from '../../tools/explorer/coverage.ts';
import type { Finding, Report, SearchExtent } from './jest.cjs';

/** Stands in a command for the file that the user will save. */
export const SCENARIO = 'SCENARIO';

const indented = (text: string): string => text.trimEnd().replace(/^(?=.)/gm, '    ');
const counted = (count: number, noun: string): string =>
  `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;

const section = (heading: string, lines: string[], advice = ''): string[] =>
  lines.length ? [[heading, ...lines.map(indented), advice].join('\n').trimEnd()] : [];

function findingText(label: string, { message, scenario, command }: Finding): string {
  if (!scenario) return `${label}: ${message}\nTo see it: ${command}`;
  const lead = command.includes(` ${SCENARIO}`)
    ? 'Save this scenario, and replay it with'
    : 'Replay it with';
  return `${label}: ${message}\n${lead}: ${command}\n${indented(scenario)}`;
}

const HELP = `That is no fault: the search may have been unlucky, or this may take more skill than it has.
To help it, write a tour: a scenario in scenarios/ that gets there, or near. \`statecade sim\` can
download one as you play. A larger --steps or another --seed may do it too.`;

const searchText = ({ machine, exhaustive, extent }: SearchExtent): string =>
  `The search of ${machine} saw ${extent}${exhaustive ? ', which is all that it can have' : ''}.`;

function verdict({ failures, refusals, passed, steps, compared, tours, seed }: Report): string {
  const done = [
    `Searched ${counted(steps, 'step')} with seed ${seed}`,
    ...(tours.length ? [`played ${counted(tours.length, 'scenario')}`] : []),
    `and compared ${counted(compared, 'path')} with the Pico build.`,
  ].join(', ');
  const problems = [
    ...(failures.length ? [counted(failures.length, 'failure')] : []),
    ...(refusals ? ['the Pico build was refused'] : []),
  ];
  return `${done}\n${passed ? 'Passed.' : `Failed: ${problems.join(', and ')}.`}`;
}

export function reportText(report: Report): string {
  const { machines, deadEnds, failures, doubts, refusals, guessed } = report;
  const parts = [
    coverageTable(machines),
    ...section(
      'Unreachable, whatever the guards say:',
      machines.flatMap(({ unreachable }) => unreachable),
    ),
    ...section(
      'Not reached by the search:',
      machines.flatMap(({ missed }) => missed),
      HELP,
    ),
    ...section(
      'The machine reads fields that have no sample, so their values were guessed:',
      guessed,
      "To give real ones, use them in a tour, or add to the machine's file:\n" +
        indented(
          "export const samples = { input: { ms: 500 }, events: [{ type: 'set', to: 21 }] };",
        ),
    ),
    ...deadEnds.map((finding) => findingText('Dead end', finding)),
    ...report.warnings.map((finding) => findingText('Warning', finding)),
    ...doubts.map((finding) => findingText('Not counted', finding)),
    ...section(
      'The Pico build refuses this, so nothing was compared with it:',
      refusals ? [refusals] : [],
    ),
    ...failures.map((finding) => findingText('FAILED', finding)),
    ...report.searches.map(searchText),
    verdict(report),
  ];
  return parts.join('\n\n').split('\n').map(printable).join('\n');
}
