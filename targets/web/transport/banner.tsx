// Says so while the past is shown, or while the user's save is left alone. Without the time
// controls, it also says that the console stands still, and has the button that goes on.
import type { JSX } from 'preact';
import type { Command, Playback, View } from '../../node/session/protocol.ts';
import { send, useLatest } from '../connection.ts';

interface Props {
  view?: View;
  /** The debugger is hidden. */
  isAlone: boolean;
}

interface Content {
  title: string;
  text: string;
  button: string;
  command: Command;
}

const REPLAY = 'This is a replay.';
const NOT_SAVED = 'Scores and settings are not saved.';

function inputsIn(view?: View): string {
  if (view?.isMirror) return 'The board plays on.';
  return `An input replaces the rest${view?.type === 'console' ? ', and is not saved' : ''}.`;
}

function contentFor(
  { view, isAlone }: Props,
  { paused, isPast, isReplay }: Playback,
  hasFailed: boolean,
): Content | undefined {
  if (isPast) {
    const text = `${isAlone ? '' : 'Resume plays on as recorded. '}${inputsIn(view)}`;
    return { title: REPLAY, text, button: 'Back to the present', command: { type: 'present' } };
  }
  const text = isReplay ? NOT_SAVED : '';
  if (isAlone && hasFailed)
    return { title: 'Stopped.', text, button: 'Restart', command: { type: 'restart' } };
  if (isAlone && paused)
    return { title: 'Paused.', text, button: 'Resume', command: { type: 'pause', paused: false } };
  if (!isReplay) return undefined;
  return { title: REPLAY, text, button: 'Back to my save', command: { type: 'restart' } };
}

export function Banner(props: Props): JSX.Element {
  const playback = useLatest('playback');
  const hasFailed = !!useLatest('troubles')?.troubles.some(({ level }) => level === 'error');
  const content = playback && contentFor(props, playback, hasFailed);
  return (
    <div class="banner" role="status">
      {content && (
        <p>
          <b>{content.title}</b> {content.text}
        </p>
      )}
      {content && (
        <button class="button" onClick={() => send(content.command)}>
          {content.button}
        </button>
      )}
    </div>
  );
}
