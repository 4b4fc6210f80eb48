// Messages for the user, from the server or from the page itself. All of them are plain text.
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Notice } from '../node/session/protocol.ts';
import { useNews } from './connection.ts';
import { Icon } from './icon.tsx';

const MOST = 3;
const INFO_MS = 8000;

export function Notices(): JSX.Element {
  const [notices, setNotices] = useState<Notice[]>([]);
  const [isLost, setLost] = useState(false);
  const dismiss = (notice: Notice): void => setNotices((all) => all.filter((n) => n !== notice));

  useNews('lost', () => setLost(true));
  useNews('hello', () => setLost(false));
  useNews('notice', (notice) => {
    setNotices((all) => [...all.filter(({ text }) => text !== notice.text), notice].slice(-MOST));
    // Warnings and errors stay, since they may list mistakes to work through.
    if (notice.level === 'info') setTimeout(() => dismiss(notice), INFO_MS);
  });

  return (
    <div class="notices" aria-live="polite">
      {notices.map((notice) => (
        <div key={notice.text} class={`notice ${notice.level}`}>
          <p tabIndex={0}>{notice.text}</p>
          <button class="button quiet" aria-label="Dismiss" onClick={() => dismiss(notice)}>
            <Icon name="close" />
          </button>
        </div>
      ))}
      {isLost && (
        <div class="notice warning" role="alert">
          <p tabIndex={0}>
            The simulator has stopped, and its terminal says why. This page reconnects when it is
            back, as with <code>statecade sim --port {location.port}</code>.
          </p>
        </div>
      )}
    </div>
  );
}
