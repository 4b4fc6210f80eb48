import type { JSX } from 'preact';
import type { Breakpoint } from '../../node/session/protocol.ts';
import { send } from '../connection.ts';

interface Props {
  breakpoints: Breakpoint[];
  hit?: Breakpoint;
}

const nameOf = ({ machine, label }: Breakpoint): string => `${machine} › ${label}`;
const keyOf = ({ machine, ids }: Breakpoint): string => JSON.stringify([machine, ids]);

export function Breakpoints({ breakpoints, hit }: Props): JSX.Element {
  const isHit = (one: Breakpoint): boolean => !!hit && keyOf(one) === keyOf(hit);
  return (
    <div class="charts-breakpoints" role="group" aria-label="Breakpoints">
      <span role="status">
        {hit && 'Paused at'}
        {!hit && !breakpoints.length && 'Click a state or a transition to pause there.'}
      </span>
      {[...breakpoints.filter(isHit), ...breakpoints.filter((one) => !isHit(one))].map(
        (breakpoint) => (
          <button
            type="button"
            key={keyOf(breakpoint)}
            class={isHit(breakpoint) ? 'hit' : undefined}
            aria-label={`Remove the breakpoint at ${nameOf(breakpoint)}`}
            onClick={() => send({ type: 'breakpoint', breakpoint, on: false })}
          >
            {nameOf(breakpoint)}&nbsp;×
          </button>
        ),
      )}
    </div>
  );
}
