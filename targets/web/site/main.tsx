// The static site's page: the simulator's, talking to a worker in place of a server.
import '../page.css';
import '../phone.css';
import { render } from 'preact';
import type { Message } from '../../node/session/protocol.ts';
import { App } from '../app.tsx';
import { announce, notify, sendBy } from '../connection.ts';
import { keepSave, loadSave } from './browser-save.ts';
import type { ToPage, ToWorker } from './letters.ts';

/** The bundler fills it in. It changes with the worker, so no cache can pair two builds. */
declare const WORKER: string;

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
  worker.onerror = ({ message }) => notify('error', message ?? NO_WORKER);
  worker.onmessage = ({ data }: MessageEvent<ToPage>) => {
    if ('message' in data) announce(JSON.parse(data.message) as Message);
    else if ('save' in data) keepSave(data.save);
    else download(data.scenario);
  };
  addEventListener('click', (event) => {
    if (!(event.target as Element).closest('a[href="run.txt"]')) return;
    event.preventDefault();
    post({ wants: 'scenario' });
  });
  post({ save: loadSave() });
  sendBy((command) => post({ command }));
}

render(<App isSite />, document.getElementById('app')!);
try {
  start();
} catch {
  notify('error', NO_WORKER);
}
