// The static site's page: the simulator's, talking to a worker in place of a server.
import '../page.css';
import '../phone.css';
import { render } from 'preact';
import type { Message } from '../../node/session/protocol.ts';
import { App } from '../app.tsx';
import { announce, notify, sendBy } from '../connection.ts';
import { BrowserSave } from './browser-save.ts';
import type { Layout } from './changes.ts';
import type { ToPage, ToWorker } from './letters.ts';

/** The bundler fills it in. It changes with the worker, so no cache can pair two builds. */
declare const WORKER: string;
declare const LAYOUT: Layout;

/** Sites in different folders of one host share its storage. */
const SAVE_KEY = `statecade.save ${new URL('.', location.href).pathname}`;

const NO_WORKER =
  'The console could not start. Open this page through a web server, and not as a file.';

function download(text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: 'text/plain' }));
  Object.assign(document.createElement('a'), { href, download: 'statecade-run.txt' }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

function start(): void {
  const worker = new Worker(WORKER);
  const post = (letter: ToWorker): void => worker.postMessage(letter);
  const save = new BrowserSave(
    () => localStorage,
    SAVE_KEY,
    LAYOUT,
    (text) => notify('warning', text),
  );
  worker.onerror = ({ message }) => notify('error', message ?? NO_WORKER);
  worker.onmessage = ({ data }: MessageEvent<ToPage>) => {
    if ('message' in data) announce(JSON.parse(data.message) as Message);
    else if ('change' in data) post({ save: save.sync(data.change) });
    else download(data.scenario);
  };
  addEventListener('click', (event) => {
    if (!(event.target as Element).closest('a[href="run.txt"]')) return;
    event.preventDefault();
    post({ wants: 'scenario' });
  });
  addEventListener('storage', ({ key }) => {
    if (key === SAVE_KEY || key === null) post({ save: save.sync() });
  });
  // A page that comes back from the browser's history has missed those events.
  addEventListener('pageshow', ({ persisted }) => persisted && post({ save: save.sync() }));
  post({ save: save.sync() });
  sendBy((command) => post({ command }));
}

render(<App isSite />, document.getElementById('app')!);
try {
  start();
} catch {
  notify('error', NO_WORKER);
}
