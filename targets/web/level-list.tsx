import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { announce, send } from './connection.ts';

/** The user's own levels, to remove one. It shows only if there are any. */
export function LevelList({ names }: { names: string[] }): JSX.Element | null {
  const dialog = useRef<HTMLDialogElement>(null);
  if (!names.length) return null;

  function remove(name: string): void {
    announce({ type: 'retry' });
    send({ type: 'removeLevel', name });
  }

  return (
    <>
      <button class="button" onClick={() => dialog.current?.showModal()}>
        Yours: {names.length}
      </button>
      <dialog ref={dialog} aria-labelledby="levels-title">
        <h2 id="levels-title">Your levels</h2>
        <p>Removing one restarts the console. Its file is left alone.</p>
        <ul class="levels">
          {[...new Set(names)].map((name) => (
            <li key={name}>
              {name}
              <button class="button" aria-label={`Remove ${name}`} onClick={() => remove(name)}>
                Remove
              </button>
            </li>
          ))}
        </ul>
        <footer>
          <button class="button" onClick={() => dialog.current?.close()}>
            Close
          </button>
        </footer>
      </dialog>
    </>
  );
}
