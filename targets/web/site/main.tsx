// The static site's page: the simulator's, talking to a worker in place of a server.
import '../page.css';
import '../phone.css';
import { render } from 'preact';
import type { Offers } from '../../node/session/offers.ts';
import type { Message } from '../../node/session/protocol.ts';
import { App } from '../app.tsx';
import { announce, notify, sendBy } from '../connection.ts';
import { download } from '../download.ts';
import { BrowserSave } from './browser-save.ts';
import type { Change, Layout } from './changes.ts';
import type { ToPage, ToWorker } from './letters.ts';

/** The bundler fills it in. It changes with the worker, so no cache can pair two builds. */
declare const WORKER: string;
declare const LAYOUT: Layout | null;
declare const OFFERED: Offers | null;

/** Sites in different folders of one host share its storage. */
const SAVE_KEY = `statecade.save ${new URL('.', location.href).pathname}`;

const NO_WORKER =
  'The machines could not start. Open this page through a web server, and not as a file.';

/** The worker starts once it has the save. */
function keepSave(worker: Worker, layout: Layout): void {
  const warn = (text: string): void => notify('warning', text);
  const save = new BrowserSave(() => localStorage, SAVE_KEY, layout, warn);
  const sync = (change?: Change): void =>
    worker.postMessage({ save: save.sync(change) } satisfies ToWorker);
  worker.addEventListener('message', ({ data }: MessageEvent<ToPage>) => {
    if ('change' in data) sync(data.change);
  });
  addEventListener('storage', ({ key }) => (key === SAVE_KEY || key === null) && sync());
  // A page that comes back from the browser's history has missed those events.
  addEventListener('pageshow', ({ persisted }) => persisted && sync());
  sync();
}

function start(): void {
  const worker = new Worker(WORKER);
  const post = (letter: ToWorker): void => worker.postMessage(letter);
  worker.onerror = ({ message }) => notify('error', message ?? NO_WORKER);
  worker.onmessage = ({ data }: MessageEvent<ToPage>) => {
    if ('message' in data) announce(JSON.parse(data.message) as Message);
    else if ('scenario' in data) download('statecade-run.txt', data.scenario);
  };
  addEventListener('click', (event) => {
    if (!(event.target as Element).closest('a[href="run.txt"]')) return;
    event.preventDefault();
    post({ wants: 'scenario' });
  });
  if (LAYOUT) keepSave(worker, LAYOUT);
  sendBy((command) => post({ command }));
}

render(<App isSite isHandheld={!!LAYOUT} />, document.getElementById('app')!);
if (OFFERED) announce(OFFERED);
try {
  start();
} catch {
  notify('error', NO_WORKER);
}
