// How many planted bugs `statecade test` finds with its defaults, beside xstate/graph.
import { availableParallelism } from 'node:os';
import { runTest, runWitness, type Outcome } from './command.ts';
import { DEVICES } from './devices.ts';
import { GAMES } from './games.ts';
import { graphFindings } from './graph.ts';
import type { Bug, Subject } from './subject.ts';

/** With no bug, the original. */
interface Case {
  subject: Subject;
  bug?: Bug;
  title: string;
}
interface Result {
  isBug: boolean;
  byTest: boolean;
  byGraph: boolean;
  testSeconds: number;
  graphSeconds: number;
}

const MOST_AT_ONCE = 4;

function casesWith(words: string[]): Case[] {
  const cases = [...GAMES, ...DEVICES]
    .flatMap((subject) =>
      [undefined, ...subject.bugs].map((bug) => ({
        subject,
        bug,
        title: `${subject.name}: ${bug?.name ?? 'the original'}`,
      })),
    )
    .filter(({ title }) => !words.length || words.some((word) => title.includes(word)));
  if (cases.length) return cases;
  console.error(`No case has ${words.join(' or ')} in its title. Try tetris, or original.`);
  process.exit(1);
}

async function forEach(cases: Case[], work: (it: Case) => Promise<void>): Promise<void> {
  const queue = cases.values();
  const length = Math.min(availableParallelism(), MOST_AT_ONCE);
  await Promise.all(
    Array.from({ length }, async () => {
      for (const each of queue) await work(each);
    }),
  );
}

const row = (title: string, ...cells: string[]): void =>
  console.log(`  ${title.padEnd(52)}${cells.map((cell) => cell.padStart(14)).join('')}`);
const seconds = (count: number): string => `${count.toFixed(1)} s`;

/** The paragraphs of a report that fail it. Warnings and advice must not count as a find. */
const failuresIn = ({ stdout, stderr }: Outcome): string[] =>
  `${stdout}\n\n${stderr}`
    .split('\n\n')
    .filter((it) => /^(FAILED|Dead end|Unreachable|error)/.test(it));

/** What the original shows too, such as a state that paths only pass through, is set aside. */
function graphFinds(
  { subject, bug }: Case,
  usual: Map<Subject, string[]>,
): { byGraph: boolean; graphSeconds: number } {
  if (bug && !usual.has(subject)) usual.set(subject, graphFindings(subject));
  const start = process.cpuUsage();
  const findings = graphFindings(subject, bug);
  const { user, system } = process.cpuUsage(start);
  if (!bug) usual.set(subject, findings);
  const byGraph = findings.some((it) =>
    bug ? bug.reason.test(it) && !usual.get(subject)!.includes(it) : !it.startsWith('Unreachable'),
  );
  return { byGraph, graphSeconds: (user + system) / 1e6 };
}

/** `words` choose the cases by their titles, and then the reports are shown too. */
export async function benchBugs(words: string[]): Promise<void> {
  const results: Result[] = [];
  const usual = new Map<Subject, string[]>();
  const cases = casesWith(words);
  row('', 'test', 'CPU', 'xstate/graph', 'CPU');
  await forEach(cases, async (each) => {
    const { subject, bug, title } = each;
    const outcome = await runTest(subject, bug);
    const { exitCode, cpuSeconds: testSeconds } = outcome;
    const byTest = bug
      ? exitCode === 1 && failuresIn(outcome).some((it) => bug.reason.test(it))
      : exitCode !== 0;
    const { byGraph, graphSeconds } = graphFinds(each, usual);
    results.push({ isBug: !!bug, byTest, byGraph, testSeconds, graphSeconds });
    const [yes, no] = bug ? ['found', 'missed'] : ['false alarm', 'passed'];
    const verdict = byTest ? yes : exitCode ? `${no} (${exitCode})` : no;
    row(title, verdict, seconds(testSeconds), byGraph ? yes : no, seconds(graphSeconds));
    if (words.length) console.error(`\n${outcome.stdout}${outcome.stderr}`);
  });
  console.log();
  for (const [title, isBug] of [
    ['Bugs found', true],
    ['False alarms', false],
  ] as const) {
    const some = results.filter((it) => it.isBug === isBug);
    const sum = (key: keyof Result): number => some.reduce((total, it) => total + +it[key], 0);
    const share = (key: keyof Result): string => `${sum(key)} of ${some.length}`;
    row(
      title,
      share('byTest'),
      seconds(sum('testSeconds')),
      share('byGraph'),
      seconds(sum('graphSeconds')),
    );
  }
}

/** Shows that the bugs are real: each witness passes on the original, and shows the bug with it. */
export async function checkWitnesses(words: string[]): Promise<void> {
  await forEach(casesWith(words), async ({ subject, bug, title }) => {
    if (!bug) return;
    if (!bug.witness) return row(title, 'in the chart');
    const original = await runWitness(subject, bug.witness);
    const { stdout, stderr } = await runWitness(subject, bug.witness, bug);
    const isShown =
      original.exitCode === 0 &&
      !bug.reason.test(original.stdout) &&
      bug.reason.test(stdout + stderr);
    row(title, isShown ? 'shown' : 'NOT SHOWN');
    if (isShown) return;
    console.error(`${original.stderr}${stdout}${stderr}`);
    process.exitCode = 1;
  });
}
