// What `statecade test` last found: this chart's coverage, and the findings to open.
import type { JSX } from 'preact';
import type { ChartCoverage, FindingView, TestView } from '../../node/session/protocol.ts';
import { announce, send } from '../connection.ts';

interface Props {
  test?: TestView;
  /** Of the chart that is shown. */
  coverage?: ChartCoverage;
}

const VERDICTS = { passed: 'Passed', failed: 'Failed', inconclusive: 'Could not tell' };

function open(text: string): void {
  announce({ type: 'retry' });
  send({ type: 'scenario', text });
}

function Finding({ label, message, scenario }: FindingView): JSX.Element {
  return (
    <li data-label={label}>
      <b>{label}</b>
      <span>{message}</span>
      {scenario && (
        <button type="button" aria-label={`Open: ${message}`} onClick={() => open(scenario)}>
          Open
        </button>
      )}
    </li>
  );
}

function Counts({ states, transitions }: ChartCoverage): JSX.Element {
  return (
    <span>
      It took {states.taken} of {states.total} states and {transitions.taken} of {transitions.total}{' '}
      transitions here. <i class="covered">taken</i> <i class="missed">not taken</i>
    </span>
  );
}

export function LastTest({ test, coverage }: Props): JSX.Element {
  return (
    <section class="charts-test" aria-label="Last test">
      {test ? (
        <p role="status">
          <b data-verdict={test.verdict}>
            {VERDICTS[test.verdict]}
            {test.reasons.length ? `: ${test.reasons.join(', ')}.` : '.'}
          </b>{' '}
          {coverage ? (
            <Counts {...coverage} />
          ) : (
            `This chart ${test.isStale ? 'has changed, or ' : ''}was not part of the test.`
          )}{' '}
          {test.isStale && <em>The source has changed since. Run the test again.</em>}
        </p>
      ) : (
        <p role="status">
          No test has been kept for this project. Run <code>statecade test</code> on it, and the
          result appears here.
        </p>
      )}
      {!!test?.findings.length && (
        <ul aria-label="Findings">
          {test.findings.map((finding, at) => (
            <Finding key={at} {...finding} />
          ))}
        </ul>
      )}
    </section>
  );
}
