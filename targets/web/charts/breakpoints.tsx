import type { JSX } from 'preact';
import type { Breakpoint } from '../../node/session/protocol.ts';
import { send } from '../connection.ts';

interface Props {
  breakpoints: Breakpoint[];
  hit?: Breakpoint;
}

const nameOf = ({ machine, label }: Breakpoint): string => `${machine} › ${label}`;

export function Breakpoints({ breakpoints, hit }: Props): JSX.Element {
  return (
    <div class="charts-breakpoints" role="group" aria-label="Breakpoints">
      <span role="status">
        {hit && 'Paused at'}
        {!hit && !breakpoints.length && 'Click a state or a transition to pause there.'}
      </span>
      {[
        ...(hit ? [hit] : []),
        ...breakpoints.filter((one) => !hit || nameOf(one) !== nameOf(hit)),
      ].map((breakpoint) => (
        <button
          type="button"
          key={nameOf(breakpoint)}
          class={breakpoint === hit ? 'hit' : undefined}
          aria-label={`Remove the breakpoint at ${nameOf(breakpoint)}`}
          onClick={() => send({ type: 'breakpoint', breakpoint, on: false })}
        >
          {nameOf(breakpoint)} ×
        </button>
      ))}
    </div>
  );
}
