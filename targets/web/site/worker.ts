// The static site's machines run in a worker, on the session and the hub that `sim` runs on Node.
import { Hub } from '../../node/session/hub.ts';
import type { Command } from '../../node/session/protocol.ts';
import type { Session } from '../../node/session/session.ts';
import type { ToPage, ToWorker } from './letters.ts';

export const post = (letter: ToPage): void => postMessage(letter);

/** Joins the page to a session. */
export function serve(session: Session): void {
  // Only this site's own page writes to it.
  const read = (text: string): Command => JSON.parse(text) as Command;
  const hub = new Hub({ type: 'hello', build: '', stately: false, command: '' }, read);
  hub.open(session);
  const visitor = hub.join({ bufferedAmount: 0, send: (message) => post({ message }) });
  addEventListener('message', ({ data }: MessageEvent<ToWorker>) => {
    if ('command' in data) visitor.receive(data.command);
    else if ('wants' in data) post({ scenario: session.scenario() });
  });
}
