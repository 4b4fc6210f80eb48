// Passes the server's inspection events on to Stately's hosted inspector, in a window of its own.
import { createBrowserInspector, type StatelyInspectionEvent } from '@statelyai/inspect';
import { send, subscribe } from '../connection.ts';
import { listen } from '../listen.ts';

export const INSPECTOR_URL = new URL('https://stately.ai/inspect');

const CLOSED_CHECK_MS = 500;

/** Returns a function that stops sending, or nothing if the browser blocked the window. */
export function openInspector(onStop: () => void): (() => void) | undefined {
  const { adapter } = createBrowserInspector({
    url: INSPECTOR_URL.href,
    // A buffer would drop the definitions first. The server sends them afresh instead.
    maxDeferredEvents: 0,
    // The package's own sender posts to whichever site the window has moved on to.
    send: (event) => adapter.targetWindow?.postMessage(event, INSPECTOR_URL.origin),
  });
  const popup: Window | null = adapter.targetWindow;
  if (!popup) return undefined;

  const askForEverything = (): void => send({ type: 'inspect', on: true });
  const closedCheck = setInterval(() => popup.closed && stop(), CLOSED_CHECK_MS);
  const subscriptions = [
    subscribe('inspection', ({ events }) => {
      for (const event of events) adapter.send(event as StatelyInspectionEvent);
    }),
    subscribe('hello', askForEverything),
    listen({
      // The receiver says this each time that it loads.
      message({ source, data }: MessageEvent<{ type?: unknown } | null>) {
        if (source === popup && data?.type === '@statelyai.connected') askForEverything();
      },
    }),
  ];

  function stop(): void {
    clearInterval(closedCheck);
    for (const unsubscribe of subscriptions) unsubscribe();
    send({ type: 'inspect', on: false });
    adapter.stop();
    onStop();
  }
  return stop;
}
