// The only way off this computer, so it says what will be sent and asks first.
import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { useNews } from '../connection.ts';
import { Icon } from '../icon.tsx';
import { INSPECTOR_URL, openInspector } from './bridge.ts';

export function StatelyButton(): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  const wasOffered = useRef(false);
  const [session, setSession] = useState<{ stop: () => void } | undefined>(undefined);
  const [isBlocked, setBlocked] = useState(false);

  function offer(): void {
    wasOffered.current = true;
    setBlocked(false);
    dialog.current?.showModal();
  }

  function accept(): void {
    const stop = openInspector(() => setSession(undefined));
    if (!stop) return setBlocked(true);
    setSession({ stop });
    dialog.current?.close();
  }

  useNews('hello', ({ stately }) => stately && !wasOffered.current && offer());

  return (
    <>
      <button class={session ? 'button sending' : 'button'} onClick={session?.stop ?? offer}>
        <Icon name={session ? 'close' : 'outside'} />
        {session ? 'Stop sending to Stately' : 'Stately'}
      </button>
      <dialog ref={dialog} aria-labelledby="stately-title">
        <h2 id="stately-title">Open Stately’s inspector?</h2>
        <p>
          It is a hosted page, <b>{INSPECTOR_URL.href}</b>, so it needs the internet. It opens in a
          new window, and this page then sends it:
        </p>
        <ul>
          <li>the definition of each running machine</li>
          <li>every event and state</li>
          <li>each machine’s context, which can hold player names, scores and your levels</li>
        </ul>
        <p>Sending ends when you stop it or close that window.</p>
        {isBlocked && (
          <p class="problem" role="alert">
            The browser blocked the window. Allow pop-ups for this page, and try again.
          </p>
        )}
        <footer>
          <button class="button" onClick={() => dialog.current?.close()}>
            Cancel
          </button>
          <button class="button primary" onClick={accept}>
            Open and send
          </button>
        </footer>
      </dialog>
    </>
  );
}
