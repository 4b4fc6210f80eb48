// Says so while the past is shown, or while the user's save is left alone.
import type { JSX } from 'preact';
import { send, useLatest } from '../connection.ts';

export function ReplayBanner({ hasSave }: { hasSave: boolean }): JSX.Element {
  const { isPast, isReplay } = useLatest('playback') ?? {};
  return (
    <div class="replay" role="status">
      {(isPast || isReplay) && (
        <p>
          <b>This is a replay.</b>{' '}
          {isPast
            ? `Resume plays on as recorded. An input replaces the rest${hasSave ? ', and is not saved' : ''}.`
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
