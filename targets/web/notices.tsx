// Messages for the user, from the server or from the page itself. All of them are plain text.
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Notice } from '../node/session/protocol.ts';
import { useLatest, useNews } from './connection.ts';
import { Icon } from './icon.tsx';

const MOST = 3;
const INFO_MS = 8000;

function Card({ notice, onDismiss }: { notice: Notice; onDismiss: () => void }): JSX.Element {
  return (
    <div class={`notice ${notice.level}`}>
      <p tabIndex={0}>{notice.text}</p>
      <button class="button quiet" aria-label="Dismiss" onClick={onDismiss}>
        <Icon name="close" />
      </button>
    </div>
  );
}

export function Notices(): JSX.Element {
  const [notices, setNotices] = useState<Notice[]>([]);
  /** These stand for as long as their cause does. */
  const [troubles, setTroubles] = useState<Notice[]>([]);
  const [isLost, setLost] = useState(false);
  const hello = useLatest('hello');
  const dismiss = (notice: Notice): void => setNotices((all) => all.filter((n) => n !== notice));

  useNews('lost', () => (setLost(true), setNotices([])));
  useNews('hello', () => setLost(false));
  useNews('retry', () => setNotices([]));
  useNews('troubles', (news) => setTroubles(news.troubles));
  useNews('notice', (notice) => {
    setNotices((all) => [...all.filter(({ text }) => text !== notice.text), notice].slice(-MOST));
    // Warnings and errors stay, since they may list mistakes to work through.
    if (notice.level === 'info') setTimeout(() => dismiss(notice), INFO_MS);
  });

  return (
    <div class="notices" aria-live="polite">
      {isLost ? (
        <div class="notice warning" role="alert">
          <p tabIndex={0}>
            The simulator has stopped, and its terminal says why. This run and its timeline are
            gone; what was saved is kept. The page starts a new run when the simulator is back:{' '}
            <code>
              {hello?.command} --port {location.port}
            </code>
          </p>
        </div>
      ) : (
        [...notices, ...troubles.toReversed()].map((notice) => (
          <Card
            key={notice.text}
            notice={notice}
            onDismiss={() => (dismiss(notice), setTroubles(troubles.filter((n) => n !== notice)))}
          />
        ))
      )}
    </div>
  );
}
