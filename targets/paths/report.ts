// A test's findings as text.
import { printable } from '../../tools/errors/printable.ts';
import { coverageTable } from '../../tools/explorer/coverage.ts';
import type { BoardName } from '../boards/board.ts';
import { boardNamed } from '../boards/index.ts';
import { describeVariables } from '../pico/board/emulated.ts';
import type { Finding, FirmwareResult, Report, RuleResult, SearchExtent } from './jest.cjs';
import { counted, isState, transitionsIn } from './verdict.ts';

/** Stands in a command for the file that the user will save. */
export const SCENARIO = 'SCENARIO';

const indented = (text: string): string => text.trimEnd().replace(/^(?=.)/gm, '    ');

const section = (heading: string, lines: string[], advice = ''): string[] =>
  lines.length ? [[heading, ...lines.map(indented), advice].join('\n').trimEnd()] : [];

function findingText(label: string, { message, scenario, command }: Finding): string {
  if (!command) return `${label}: ${message}`;
  if (!scenario) return `${label}: ${message}\nTo see it: ${command}`;
  const lead = command.includes(` ${SCENARIO}`)
    ? 'Save this scenario, and replay it with'
    : 'Replay it with';
  return `${label}: ${message}\n${lead}: ${command}\n${indented(scenario)}`;
}

const HELP = `The search may have been unlucky, or this may take more skill than it has.
To help it, write a tour: a scenario in scenarios/ that gets there, or near. \`statecade sim\` can
download one as you play. A larger --steps or another --seed may do it too.`;

const RULE_WORDS: Record<RuleResult['status'], [word: string, note?: string]> = {
  proved: ['proved'],
  held: ['held'],
  broken: ['broken'],
  excused: ['in doubt', 'it broke, but only in a run that is not counted'],
  untriggered: ['never triggered', 'its `whenever` held in no run'],
  unchecked: ['not checked', 'no run got that far'],
};

function ruleLines({ rules, searches }: Report): string[] {
  const width = Math.max(...rules.map(({ status }) => RULE_WORDS[status][0].length));
  return rules.map(({ machine, name, status }) => {
    const [word, note] = RULE_WORDS[status];
    const owner = searches.length > 1 ? `${machine}: ` : '';
    return `${word.padEnd(width)}  ${owner}${name}${note ? ` (${note})` : ''}`;
  });
}

/** How far the rules that were not broken can be trusted. */
function proofLines({ rules, searches }: Report): string[] {
  return searches.flatMap(({ machine, proof }) => {
    const has = (wanted: RuleResult['status']): boolean =>
      rules.some((rule) => rule.machine === machine && rule.status === wanted);
    if (!proof || !(has('proved') || has('held'))) return [];
    const { isComplete, states, assumptions, obstacle } = proof;
    const seen = counted(states, 'state');
    const text = isComplete
      ? [`Proved in every state that it can reach (${seen}), at any timing`, ...assumptions].join(
          ', ',
        )
      : `Held in ${seen}; no proof, since ${obstacle}`;
    return `${searches.length > 1 ? `${machine}: ` : ''}${text}.`;
  });
}

const searchText = ({ machine, extent }: SearchExtent): string =>
  `The search of ${machine} saw ${extent}.`;

const workText = ({ steps, compared, comparedInPart, tours, seed, board }: Report): string =>
  [
    `Searched ${counted(steps, 'step')} with seed ${seed}`,
    ...(tours.length ? [`played ${counted(tours.length, 'scenario')}`] : []),
    `and compared ${counted(compared, 'path')} with the ${board} build.`,
  ].join(', ') +
  (comparedInPart
    ? `\nCompiled code cannot take \`fail\`, \`hang\` or \`resolve\`, so those steps were left out of ${counted(comparedInPart, 'path')}.`
    : '');

function firmwareText(result: FirmwareResult): string {
  const { version, board, paths, comparing, variables, leftOut } = result;
  const done = paths.taken
    ? `Played ${paths.taken} of ${counted(paths.total, 'covering path')} on Espruino ${version} (emulated), ` +
      `comparing ${comparing}. ` +
      `RAM at most: ${describeVariables(variables, boardNamed(board as BoardName))}.`
    : `Nothing was played on Espruino ${version}.`;
  return [done, ...section('Left out there:', leftOut)].join('\n');
}

const onEspruino = ({ firmware }: Report): string =>
  firmware?.paths.taken
    ? `, where ${firmware.compared.toLocaleString('en')} of them could be compared`
    : '';

/** What was let go, since a pass must not hide it. */
function caveatsOf({
  unimplemented,
  warnings,
  doubts,
  rules,
  notChecked,
  board,
  firmware,
}: Report): string[] {
  const untried = rules.filter(({ status }) => status === 'untriggered' || status === 'unchecked');
  const others = warnings.filter(({ command }) => command);
  return [
    unimplemented.length && `${counted(unimplemented.length, 'action')} with no implementation`,
    others.length && counted(others.length, 'warning'),
    doubts.length && `${counted(doubts.length, 'failure')} not counted`,
    untried.length && `${counted(untried.length, 'rule')} never put to the test`,
    notChecked && `not run on the ${board}'s firmware`,
    firmware?.compared === 0 && `no transition compared on the ${board}'s firmware`,
  ].filter((text) => typeof text === 'string');
}

function lastLine(report: Report): string {
  const { verdict, reasons, machines, engine } = report;
  if (verdict === 'failed') return `Failed: ${reasons.join(', ')}.`;
  if (verdict === 'inconclusive') return `Could not tell: ${reasons.join(', and ')}.`;
  const { taken, total } = transitionsIn(machines);
  const caveats = caveatsOf(report);
  return (
    `Passed. Took ${taken.toLocaleString('en')} of ${counted(total, 'transition')}, ` +
    `and ran the compiled code on ${engine}${onEspruino(report)}.${caveats.length ? ` But see above: ${caveats.join(', ')}.` : ''}`
  );
}

export function reportText(report: Report): string {
  const { machines, refusals, guessed } = report;
  const unreachable = machines.flatMap((machine) => machine.unreachable);
  const labelled = (label: string, findings: Finding[]): string[] =>
    findings.map((finding) => findingText(label, finding));
  const parts = [
    coverageTable(machines),
    ...section(
      'Unreachable, whatever the guards say:',
      unreachable,
      unreachable.some(isState)
        ? 'Give each such state a transition that leads to it, or remove it.'
        : '',
    ),
    ...section(
      'Not reached by the search:',
      machines.flatMap(({ missed }) => missed),
      report.verdict === 'inconclusive' ? '' : HELP,
    ),
    ...section(
      'The machine reads fields that have no type and no sample, so their values were guessed:',
      guessed,
      "To give real ones, declare their types, use them in a tour, or add to the machine's file:\n" +
        indented(
          "export const samples = { input: { ms: 500 }, events: [{ type: 'set', to: 21 }] };",
        ),
    ),
    ...section(
      'These promises were also given made-up results, since their own left a transition untaken:',
      report.resolved,
    ),
    ...labelled('Warning', report.warnings),
    ...labelled('Not counted', report.doubts),
    ...labelled('Could not tell', report.obstacles),
    ...labelled('Dead end', report.deadEnds),
    ...section(
      `The ${report.board} build refuses this, so nothing was compared with it:`,
      refusals ? [refusals] : [],
    ),
    ...labelled('FAILED', report.failures),
    ...section('Rules:', ruleLines(report), proofLines(report).join('\n')),
    ...(report.firmware ? [firmwareText(report.firmware)] : []),
    ...(report.notChecked ? [`Not checked: ${report.notChecked}`] : []),
    [...report.searches.map(searchText), workText(report), lastLine(report)].join('\n'),
  ];
  return parts.join('\n\n').split('\n').map(printable).join('\n');
}
