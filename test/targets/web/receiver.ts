// Stands in for Stately's hosted inspector: a page built on the package's own receiver.
import { buildSync } from 'esbuild';

const SOURCE = `
  import { createBrowserReceiver } from '@statelyai/inspect';
  createBrowserReceiver().subscribe((event) => {
    const item = document.body.appendChild(document.createElement('p'));
    item.dataset.type = event.type;
    item.textContent = JSON.stringify(event);
  });
`;

/** Answers for stately.ai inside the browser, so that no request is made. */
export async function standInForStately(context) {
  const stdin = { contents: SOURCE, resolveDir: __dirname };
  const [script] = buildSync({ stdin, bundle: true, write: false }).outputFiles;
  await context.route('https://stately.ai/**', (route) =>
    route.request().url().endsWith('.js')
      ? route.fulfill({ contentType: 'text/javascript', body: script.text })
      : route.fulfill({ contentType: 'text/html', body: '<body><script src="/r.js"></script>' }),
  );
}
