// Says so while the past is shown, or while the user's save is left alone.
import type { JSX } from 'preact';
import type { ConsoleView, MachineView } from '../../node/session/protocol.ts';
import { send, useLatest } from '../connection.ts';

function inputsIn(view?: ConsoleView | MachineView): string {
  if (view?.type !== 'console') return 'An input replaces the rest.';
  return view.isMirror ? 'The board plays on.' : 'An input replaces the rest, and is not saved.';
}

export function ReplayBanner({ view }: { view?: ConsoleView | MachineView }): JSX.Element {
  const { isPast, isReplay } = useLatest('playback') ?? {};
  return (
    <div class="replay" role="status">
      {(isPast || isReplay) && (
        <p>
          <b>This is a replay.</b>{' '}
          {isPast
            ? `Resume plays on as recorded. ${inputsIn(view)}`
            : 'Scores and settings are not saved.'}
        </p>
      )}
      {(isPast || isReplay) && (
        <button class="button" onClick={() => send({ type: isPast ? 'present' : 'restart' })}>
          {isPast ? 'Back to the present' : 'Back to my save'}
        </button>
      )}
    </div>
  );
}
