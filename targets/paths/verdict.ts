// From what a test has found to what it concludes.
import type { Count, MachineCoverage, Report } from './jest.cjs';

export type Evidence = Omit<Report, 'verdict' | 'passed' | 'reasons'>;

export const EXIT_CODES: Record<Report['verdict'], number> = {
  passed: 0,
  failed: 1,
  inconclusive: 3,
};

export const counted = (count: number, noun: string): string =>
  `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;

export const isState = (part: string): boolean => part.startsWith('state ');

export const transitionsIn = (machines: MachineCoverage[]): Count => ({
  taken: machines.reduce((sum, { transitions }) => sum + transitions.taken, 0),
  total: machines.reduce((sum, { transitions }) => sum + transitions.total, 0),
});

const some = ({ length }: unknown[], noun: string): string[] =>
  length ? [counted(length, noun)] : [];

function faultsIn(evidence: Evidence, isComplete: boolean): string[] {
  const { failures, deadEnds, machines, refusals, board } = evidence;
  const unreachable = machines.flatMap((machine) => machine.unreachable);
  const left = [
    ...unreachable.filter((part) => !isState(part)),
    ...machines.flatMap(({ missed }) => missed),
  ];
  return [
    ...some(failures, 'failure'),
    ...some(deadEnds, 'dead end'),
    ...some(unreachable.filter(isState), 'unreachable state'),
    ...(refusals ? [`the ${board} build was refused`] : []),
    ...(isComplete
      ? [
          ...some(left.filter(isState), 'state'),
          ...some(
            left.filter((part) => !isState(part)),
            'transition',
          ),
        ].map((text) => `${text} not taken`)
      : []),
  ];
}

/** `hindrances` say in a few words what kept the test from telling. `isComplete` demands full coverage. */
export function judge(evidence: Evidence, hindrances: string[], isComplete = false): Report {
  // What was not taken says nothing of a machine that could not be run.
  const faults = faultsIn(evidence, isComplete && !hindrances.length);
  const verdict = faults.length ? 'failed' : hindrances.length ? 'inconclusive' : 'passed';
  const reasons = faults.length ? faults : hindrances;
  return { verdict, passed: verdict === 'passed', reasons, ...evidence };
}
