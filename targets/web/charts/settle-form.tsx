import type { JSX } from 'preact';
import type { ActorView } from '../../node/session/protocol.ts';
import { send, useLatest } from '../connection.ts';
import { JsonForm } from '../json-form.tsx';
import './settle-form.css';

/** Ends an actor that has no chart. Once it has ended, this decides how its next start will. */
export function SettleForm({ actor }: { actor: ActorView }): JSX.Element | null {
  const views = [useLatest('machine'), useLatest('console')];
  if (!views.some((view) => view && !view.isMirror)) return null;
  const { kind, name } = actor.plain!;
  const isNext = actor.status !== 'active';
  const canResolve = kind === 'promise' || (kind === 'observable' && !isNext);
  return (
    <div class="charts-settle" role="group" aria-label={`Settle ${name}`}>
      {isNext && <span>At its next start:</span>}
      <JsonForm
        label={`Value for ${name}`}
        initial={undefined}
        placeholder="JSON"
        onSubmit={(value, button) =>
          send({ type: 'settle', actor: actor.id, hasFailed: button === 'fail', isNext, value })
        }
      >
        {canResolve && <button>Resolve</button>}
        <button value="fail">Fail</button>
      </JsonForm>
    </div>
  );
}
