// The static site's machines run here, on the session and the hub that `sim` runs on Node.
import type { Entries } from '../../../drivers/save/record.ts';
import { Hub, type Visitor } from '../../node/session/hub.ts';
import type { Command } from '../../node/session/protocol.ts';
import type { ToPage, ToWorker } from './letters.ts';
import { SiteSession, type Site } from './site-session.ts';

/** The bundler fills it in. */
declare const SITE: Site;

const post = (letter: ToPage): void => postMessage(letter);

let session: SiteSession | undefined;
let visitor: Visitor;

function start(save: Entries): void {
  // The page keeps the save, since a worker has no localStorage.
  session = new SiteSession(SITE, save, (change) => post({ change }));
  // Only this site's own page writes to it.
  const read = (text: string): Command => JSON.parse(text) as Command;
  const hub = new Hub({ type: 'hello', build: '', stately: false, command: '' }, read);
  hub.open(session);
  visitor = hub.join({ bufferedAmount: 0, send: (message) => post({ message }) });
}

onmessage = ({ data }: MessageEvent<ToWorker>) => {
  if ('command' in data) visitor.receive(data.command);
  else if ('wants' in data) post({ scenario: session!.scenario() });
  else if (session) session.shared = data.save;
  else start(data.save);
};
