import type { ToWorker } from './letters.ts';
import { SiteSession, type ConsoleSite } from './site-session.ts';
import { post, serve } from './worker.ts';

/** The bundler fills it in. */
declare const SITE: ConsoleSite;

let session: SiteSession | undefined;

// The page keeps the save, since a worker has no localStorage.
onmessage = ({ data }: MessageEvent<ToWorker>) => {
  if (!('save' in data)) return;
  if (session) session.shared = data.save;
  else serve((session = new SiteSession(SITE, data.save, (change) => post({ change }))));
};
